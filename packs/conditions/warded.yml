_id: conWarded0000000
_key: "!items!conWarded0000000"
name: Warded
type: effect
img: systems/fourfold/assets/icons/ward.svg
flags:
  fourfold:
    condition: { modifier: 0, injury: false }
system:
  attribute: ""
  features: [{ name: Protection, rank: 2, stays: null }]
  bonuses: []
  self: false
  description: >-
    <p>Something stands between you and the next blow.</p>
  complications: []
