_id: advHonestFace000
_key: "!items!advHonestFace000"
name: Honest Face
type: advantage
img: systems/fourfold/assets/advantages/honest-face.svg
system:
  value: 1
  situation: Talking to strangers
  description: >-
    <p>People tell you things, then wonder why they did.</p>
