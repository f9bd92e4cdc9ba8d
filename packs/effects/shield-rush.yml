_id: effShieldRush000
_key: "!items!effShieldRush000"
name: Shield Rush
type: effect
img: systems/fourfold/assets/effects/shield-rush.svg
system:
  attribute: Force
  features:
    - { name: Harm, rank: 1, stays: null }
    - { name: Distance, rank: 2, stays: null }
  bonuses: [Knock down, Cover an ally]
  self: false
  description: >-
    <p>Put your weight behind the boards and move someone who would rather stay.</p>
  complications: []
