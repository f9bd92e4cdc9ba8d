_id: effCuttingWord00
_key: "!items!effCuttingWord00"
name: Cutting Word
type: effect
img: systems/fourfold/assets/effects/cutting-word.svg
system:
  attribute: Access
  features:
    - { name: Doubt, rank: 2, stays: null }
    - { name: Duration, rank: 1, stays: null }
  bonuses: [Draw out a secret, Sway the onlookers]
  self: false
  description: >-
    <p>Say the one true thing that they hoped nobody knew.</p>
  complications: []
