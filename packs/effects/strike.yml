_id: effStrike0000000
_key: "!items!effStrike0000000"
name: Strike
type: effect
img: systems/fourfold/assets/effects/strike.svg
system:
  attribute: Force
  features:
    - { name: Harm, rank: 2, stays: null }
  bonuses: [Knock back, Disarm]
  complications: [Off balance, Weapon stuck]
  self: false
  description: >-
    <p>A plain blow with whatever is in your hand.</p>
