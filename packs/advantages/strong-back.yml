_id: advStrongBack000
_key: "!items!advStrongBack000"
name: Strong Back
type: advantage
img: systems/fourfold/assets/advantages/strong-back.svg
system:
  value: 1
  situation: Lifting, hauling and carrying
  description: >-
    <p>You are always handed the heavy end.</p>
