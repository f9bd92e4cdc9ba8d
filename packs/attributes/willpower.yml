_id: attrWillpower000
_key: "!items!attrWillpower000"
name: Willpower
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
    <p>Holding to your purpose through fear, pain or temptation.</p>
