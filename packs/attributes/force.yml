_id: attrForce0000000
_key: "!items!attrForce0000000"
name: Force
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
    <p>Making something give way, with muscle, a weapon or sheer presence.</p>
