_id: advSoftHands0000
_key: "!items!advSoftHands0000"
name: Soft Hands
type: advantage
img: systems/fourfold/assets/advantages/soft-hands.svg
system:
  value: -1
  situation: Rough manual work
  description: >-
    <p>Your calluses are all from pens.</p>
