_id: attrSurvival0000
_key: "!items!attrSurvival0000"
name: Survival
type: attribute
img: systems/fourfold/assets/icons/lots.svg
system:
  procedure: lots
  rating: 0
  focus: 0
  burden: 0
  attacks: false
  listed: ""
  description: >-
    <p>Staying alive out of doors: finding the way, reading weather, bearing cold and hunger.</p>
