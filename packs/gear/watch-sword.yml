_id: gearWatchSword00
_key: "!items!gearWatchSword00"
name: Watch Sword
type: gear
img: systems/fourfold/assets/gear/watch-sword.svg
system:
  tier: 4
  qualities: Plain, heavy and well kept
  circumstance: 0
  situation: ""
  unassessed: false
  description: >-
    <p>Issued once and never asked for again.</p>
