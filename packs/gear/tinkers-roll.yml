_id: gearTinkersRoll0
_key: "!items!gearTinkersRoll0"
name: Tinker's Roll
type: gear
img: systems/fourfold/assets/gear/tinkers-roll.svg
system:
  tier: 4
  qualities: Every handle worn to one grip
  circumstance: 2
  situation: Making and mending
  unassessed: false
  description: >-
    <p>Files, punches, wire and a small, determined hammer.</p>
