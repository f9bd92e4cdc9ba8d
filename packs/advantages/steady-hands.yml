_id: advSteadyHands00
_key: "!items!advSteadyHands00"
name: Steady Hands
type: advantage
img: systems/fourfold/assets/advantages/steady-hands.svg
system:
  value: 1
  situation: Fine work with the fingers
  description: >-
    <p>You could thread a needle on a moving cart.</p>
