_id: advCannotLeaveIt
_key: "!items!advCannotLeaveIt"
name: Cannot Leave It Alone
type: advantage
img: systems/fourfold/assets/advantages/cannot-leave-it-alone.svg
system:
  value: -1
  situation: Working with something more interesting in sight
  description: >-
    <p>It will only take a moment to look.</p>
