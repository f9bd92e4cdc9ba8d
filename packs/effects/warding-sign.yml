_id: effWardingSign00
_key: "!items!effWardingSign00"
name: Warding Sign
type: effect
img: systems/fourfold/assets/effects/warding-sign.svg
system:
  attribute: Counter
  features:
    - { name: Protection, rank: 2, stays: null }
    - { name: Area, rank: 1, stays: null }
    - { name: Duration, rank: 1, stays: null }
  bonuses: [Drive back the dead, Shed light]
  self: true
  description: >-
    <p>A figure in chalk or salt that unquiet things do not care to cross.</p>
  complications: []
