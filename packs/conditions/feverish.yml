_id: conFeverish00000
_key: "!items!conFeverish00000"
name: Feverish
type: effect
img: systems/fourfold/assets/conditions/feverish.svg
flags:
  fourfold:
    condition: { modifier: -1, injury: false }
system:
  attribute: ""
  features: [{ name: Fever, rank: 1, stays: null }]
  bonuses: []
  self: false
  description: >-
    <p>Hot, cold and slow by turns. A modifier of −1.</p>
  complications: []
