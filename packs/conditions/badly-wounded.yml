_id: conBadlyWounded0
_key: "!items!conBadlyWounded0"
name: Badly Wounded
type: effect
img: systems/fourfold/assets/conditions/badly-wounded.svg
flags:
  fourfold:
    condition: { modifier: -1, injury: true }
system:
  attribute: ""
  features: [{ name: Harm, rank: 3, stays: null }]
  bonuses: []
  self: false
  description: >-
    <p>It tells on everything that you do. An injury, with a modifier of −1.</p>
  complications: []
