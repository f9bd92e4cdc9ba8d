_id: effParry00000000
_key: "!items!effParry00000000"
name: Parry
type: effect
img: systems/fourfold/assets/effects/parry.svg
system:
  attribute: Counter
  features:
    - { name: Protection, rank: 2, stays: null }
  bonuses: [Riposte, Gain ground]
  self: true
  description: >-
    <p>Meet the blow and send it somewhere harmless.</p>
  complications: []
