_id: advKnownToTheLaw
_key: "!items!advKnownToTheLaw"
name: Known to the Law
type: advantage
img: systems/fourfold/assets/advantages/known-to-the-law.svg
system:
  value: -2
  situation: Dealing with magistrates and their officers
  description: >-
    <p>The likeness on the poster is unkind, but accurate.</p>
