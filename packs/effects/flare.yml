_id: effFlare00000000
_key: "!items!effFlare00000000"
name: Flare
type: effect
img: systems/fourfold/assets/effects/flare.svg
system:
  attribute: Force
  features:
    - { name: Dazzle, rank: 2, stays: null }
    - { name: Area, rank: 2, stays: null }
  bonuses: [Set something alight, Signal far off]
  complications: [Singe a friend]
  self: false
  description: >-
    <p>A fistful of bright powder, thrown on a flame.</p>
