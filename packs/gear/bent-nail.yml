_id: gearBentNail0000
_key: "!items!gearBentNail0000"
name: Bent Nail
type: gear
img: systems/fourfold/assets/gear/bent-nail.svg
system:
  tier: 0
  qualities: ""
  circumstance: -4
  situation: Picking a lock with nothing better
  unassessed: false
  description: >-
    <p>It is a tool in the sense that it is not a finger.</p>
