_id: effSlipPast00000
_key: "!items!effSlipPast00000"
name: Slip Past
type: effect
img: systems/fourfold/assets/effects/slip-past.svg
system:
  attribute: Access
  features:
    - { name: Distance, rank: 2, stays: null }
    - { name: Stealth, rank: 2, stays: null }
  bonuses: [Bring a friend, Lift something on the way]
  self: true
  description: >-
    <p>Be on the other side of them before they have turned round.</p>
  complications: []
