_id: effUndertow00000
_key: "!items!effUndertow00000"
name: Undertow
type: effect
img: systems/fourfold/assets/effects/undertow.svg
flags:
  fourfold:
    monstrous: true
system:
  attribute: Force
  features:
    - { name: Pull, rank: 3, stays: null }
    - { name: Cold, rank: 2, stays: null }
    - { name: Area, rank: 1, stays: null }
  bonuses: [Douse every light, Tear something from a hand]
  self: false
  description: >-
    <p>Water comes up through the floor and wants to go home with company.</p>
  complications: []
