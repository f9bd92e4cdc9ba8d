_id: attrIngenuity000
_key: "!items!attrIngenuity000"
name: Ingenuity
type: attribute
img: systems/fourfold/assets/icons/lots.svg
system:
  procedure: lots
  rating: 0
  focus: 0
  burden: 0
  attacks: false
  listed: ""
  description: >-
    <p>Working out how a thing goes together, and making do with what is at hand.</p>
