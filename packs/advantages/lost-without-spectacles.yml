_id: advLostWithoutSp
_key: "!items!advLostWithoutSp"
name: Lost Without Spectacles
type: advantage
img: systems/fourfold/assets/advantages/lost-without-spectacles.svg
system:
  value: -2
  situation: Making out anything beyond arm's reach
  description: >-
    <p>The far world is a kind of weather.</p>
