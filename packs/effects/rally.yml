_id: effRally00000000
_key: "!items!effRally00000000"
name: Rally
type: effect
img: systems/fourfold/assets/effects/rally.svg
system:
  attribute: Counter
  features:
    - { name: Courage, rank: 2, stays: null }
    - { name: Area, rank: 1, stays: null }
  bonuses: [Shake off a fear, Give the foe pause]
  self: false
  description: >-
    <p>The right shout at the moment when the line would have broken.</p>
  complications: []
