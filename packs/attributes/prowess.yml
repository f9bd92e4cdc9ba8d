_id: attrProwess00000
_key: "!items!attrProwess00000"
name: Prowess
type: attribute
img: systems/fourfold/assets/icons/lots.svg
system:
  procedure: lots
  rating: 0
  focus: 0
  burden: 0
  attacks: true
  listed: ""
  description: >-
    <p>Fighting and feats of arms. Cast with it to attack, to defend and to hold someone down.</p>
