_id: attrIntuition000
_key: "!items!attrIntuition000"
name: Intuition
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
    <p>Noticing that something is wrong before you can say why.</p>
