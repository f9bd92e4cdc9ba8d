_id: effLongShot00000
_key: "!items!effLongShot00000"
name: Long Shot
type: effect
img: systems/fourfold/assets/effects/long-shot.svg
system:
  attribute: Access
  features:
    - { name: Harm, rank: 2, stays: null }
    - { name: Reach, rank: 3, stays: null }
  bonuses: [Pin them in cover, Stay unseen]
  complications: [Out of shot, Give away your place]
  self: false
  description: >-
    <p>An arrow, a bolt or a slung stone, sent through the one gap there is.</p>
