_id: conHeld000000000
_key: "!items!conHeld000000000"
name: Held
type: effect
img: systems/fourfold/assets/conditions/held.svg
flags:
  fourfold:
    condition: { modifier: 0, injury: false }
system:
  attribute: ""
  features: [{ name: Hold, rank: 2, stays: null }]
  bonuses: []
  self: false
  description: >-
    <p>Something has you, and does not mean to let go.</p>
  complications: []
