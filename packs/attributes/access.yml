_id: attrAccess000000
_key: "!items!attrAccess000000"
name: Access
type: attribute
img: systems/fourfold/assets/icons/pool.svg
system:
  procedure: pool
  rating: 0
  focus: 0
  burden: 0
  attacks: false
  listed: ""
  description: >-
    <p>Getting to what you want: a place, a person, an opening in a guard.</p>
