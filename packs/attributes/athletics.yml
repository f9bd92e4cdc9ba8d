_id: attrAthletics000
_key: "!items!attrAthletics000"
name: Athletics
type: attribute
img: systems/fourfold/assets/icons/task.svg
system:
  procedure: task
  rating: 0
  focus: 0
  burden: 0
  attacks: true
  listed: ""
  description: >-
    <p>Running, climbing, swimming, rowing and hauling.</p>
