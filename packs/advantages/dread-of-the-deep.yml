_id: advDreadOfTheDee
_key: "!items!advDreadOfTheDee"
name: Dread of the Deep
type: advantage
img: systems/fourfold/assets/advantages/dread-of-the-deep.svg
system:
  value: -2
  situation: Acting in or over deep water
  description: >-
    <p>You cannot stop thinking about what is under your feet.</p>
