_id: attrPersuasion00
_key: "!items!attrPersuasion00"
name: Persuasion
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
    <p>Bringing someone round by argument, charm or a fair bargain.</p>
