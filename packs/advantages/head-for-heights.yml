_id: advHeadForHeight
_key: "!items!advHeadForHeight"
name: Head for Heights
type: advantage
img: systems/fourfold/assets/advantages/head-for-heights.svg
system:
  value: 2
  situation: Climbing or working above a long drop
  description: >-
    <p>Down is only another direction.</p>
