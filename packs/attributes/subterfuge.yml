_id: attrSubterfuge00
_key: "!items!attrSubterfuge00"
name: Subterfuge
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
    <p>Going unseen and being believed: sneaking, palming, disguise and lies.</p>
