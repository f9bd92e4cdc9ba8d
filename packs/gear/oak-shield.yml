_id: gearOakShield000
_key: "!items!gearOakShield000"
name: Oak Shield
type: gear
img: systems/fourfold/assets/gear/oak-shield.svg
system:
  tier: 3
  qualities: Iron rim; floats
  circumstance: 0
  situation: ""
  unassessed: false
  description: >-
    <p>The town's arms have been painted out, not very well.</p>
