_id: conDazzled000000
_key: "!items!conDazzled000000"
name: Dazzled
type: effect
img: systems/fourfold/assets/conditions/dazzled.svg
flags:
  fourfold:
    condition: { modifier: -1, injury: false }
system:
  attribute: ""
  features: [{ name: Dazzle, rank: 1, stays: null }]
  bonuses: []
  self: false
  description: >-
    <p>You see only the shape of the light. A modifier of −1.</p>
  complications: []
