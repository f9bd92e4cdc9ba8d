_id: gearPilgrimsStaf
_key: "!items!gearPilgrimsStaf"
name: Pilgrim's Staff
type: gear
img: systems/fourfold/assets/gear/pilgrims-staff.svg
system:
  tier: 5
  qualities: Too heavy for ash, with a seam below the grip where a blade draws out
  circumstance: 0
  situation: ""
  unassessed: true
  description: >-
    <p>An ash walking staff, hung with tin badges from far shrines.</p>
