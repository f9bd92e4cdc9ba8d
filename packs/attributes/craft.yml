_id: attrCraft0000000
_key: "!items!attrCraft0000000"
name: Craft
type: attribute
img: systems/fourfold/assets/icons/task.svg
system:
  procedure: task
  rating: 0
  focus: 0
  burden: 0
  attacks: false
  listed: ""
  description: >-
    <p>Making and mending in wood, metal, rope and cloth.</p>
