_id: advBadKnee000000
_key: "!items!advBadKnee000000"
name: Bad Knee
type: advantage
img: systems/fourfold/assets/advantages/bad-knee.svg
system:
  value: -1
  situation: Running and jumping
  description: >-
    <p>It forecasts rain well and does little else.</p>
