_id: advLongStride000
_key: "!items!advLongStride000"
name: Long Stride
type: advantage
img: systems/fourfold/assets/advantages/long-stride.svg
system:
  value: 1
  situation: Covering ground on foot
  description: >-
    <p>Your friends know you best from behind.</p>
