_id: advCatsEyes00000
_key: "!items!advCatsEyes00000"
name: Cat's Eyes
type: advantage
img: systems/fourfold/assets/advantages/cats-eyes.svg
system:
  value: 2
  situation: Searching by moonlight or a single flame
  description: >-
    <p>You are the last to ask for a lamp.</p>
