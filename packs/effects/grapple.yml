_id: effGrapple000000
_key: "!items!effGrapple000000"
name: Grapple
type: effect
img: systems/fourfold/assets/effects/grapple.svg
system:
  attribute: Force
  features:
    - { name: Hold, rank: 2, stays: null }
    - { name: Duration, rank: 1, stays: null }
  bonuses: [Silence them, Take what they carry]
  self: false
  description: >-
    <p>Get a grip and keep it.</p>
  complications: []
