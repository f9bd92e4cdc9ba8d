_id: conFrightened000
_key: "!items!conFrightened000"
name: Frightened
type: effect
img: systems/fourfold/assets/conditions/frightened.svg
flags:
  fourfold:
    condition: { modifier: -1, injury: false }
system:
  attribute: ""
  features: []
  bonuses: []
  self: false
  description: >-
    <p>You would rather be anywhere else. A modifier of −1.</p>
  complications: []
