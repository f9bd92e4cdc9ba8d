_id: attrLore00000000
_key: "!items!attrLore00000000"
name: Lore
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
    <p>History, law, old scripts and what people used to believe.</p>
