_id: gearStormLantern
_key: "!items!gearStormLantern"
name: Storm Lantern
type: gear
img: systems/fourfold/assets/gear/storm-lantern.svg
system:
  tier: 3
  qualities: Shuttered; stays lit in a gale
  circumstance: 1
  situation: Close work in the dark
  unassessed: false
  description: >-
    <p>Horn panes in a tin frame. One filling lasts a night.</p>
