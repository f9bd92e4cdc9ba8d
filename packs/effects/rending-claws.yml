_id: effRendingClaws0
_key: "!items!effRendingClaws0"
name: Rending Claws
type: effect
img: systems/fourfold/assets/effects/rending-claws.svg
flags:
  fourfold:
    monstrous: true
system:
  attribute: Force
  features:
    - { name: Harm, rank: 2, stays: null }
    - { name: Fever, rank: 1, stays: null }
  bonuses: [Drag away]
  complications: [A claw breaks]
  self: false
  description: >-
    <p>Long nails, black with whatever they last dug through.</p>
