_id: advNeverTwice000
_key: "!items!advNeverTwice000"
name: Never Twice
type: advantage
img: systems/fourfold/assets/advantages/never-twice.svg
system:
  value: 3
  situation: Facing a lock that has beaten you before
  description: >-
    <p>You have been lying awake thinking about it.</p>
