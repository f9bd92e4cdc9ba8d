_id: conWounded000000
_key: "!items!conWounded000000"
name: Wounded
type: effect
img: systems/fourfold/assets/icons/wound.svg
flags:
  fourfold:
    condition: { modifier: 0, injury: true }
system:
  attribute: ""
  features: [{ name: Harm, rank: 1, stays: null }]
  bonuses: []
  self: false
  description: >-
    <p>A cut, a bite or a bad fall. An injury.</p>
  complications: []
