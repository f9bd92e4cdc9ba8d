_id: attrCounter00000
_key: "!items!attrCounter00000"
name: Counter
type: attribute
img: systems/fourfold/assets/icons/pool.svg
system:
  procedure: pool
  rating: 0
  focus: 0
  burden: 0
  attacks: false
  listed: ""
  description: >-
    <p>Answering what is done to you: blocking it, slipping it or turning it back.</p>
