_id: gearBellClapper0
_key: "!items!gearBellClapper0"
name: Bell Clapper
type: gear
img: systems/fourfold/assets/gear/bell-clapper.svg
system:
  tier: 8
  qualities: Silver over star-iron; hums near the dead
  circumstance: 0
  situation: ""
  unassessed: true
  description: >-
    <p>As long as an arm, black with age and colder than the room.</p>
