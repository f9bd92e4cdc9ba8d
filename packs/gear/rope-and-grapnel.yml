_id: gearRopeAndGrapn
_key: "!items!gearRopeAndGrapn"
name: Rope and Grapnel
type: gear
img: systems/fourfold/assets/gear/rope-and-grapnel.svg
system:
  tier: 3
  qualities: Tarred against the wet
  circumstance: 2
  situation: Climbing
  unassessed: false
  description: >-
    <p>Twenty metres of hemp and a three-fluked hook.</p>
