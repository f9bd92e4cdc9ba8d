_id: advEarForTumbler
_key: "!items!advEarForTumbler"
name: Ear for Tumblers
type: advantage
img: systems/fourfold/assets/advantages/ear-for-tumblers.svg
system:
  value: 2
  situation: Working a lock in silence
  description: >-
    <p>Every pin has its own note, if everyone would only hush.</p>
