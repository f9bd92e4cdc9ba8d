_id: conInspired00000
_key: "!items!conInspired00000"
name: Inspired
type: effect
img: systems/fourfold/assets/icons/boon.svg
flags:
  fourfold:
    condition: { modifier: 1, injury: false }
system:
  attribute: ""
  features: []
  bonuses: []
  self: false
  description: >-
    <p>For now, it all seems possible. A modifier of +1.</p>
  complications: []
