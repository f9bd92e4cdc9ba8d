_id: advSinksLikeAnAn
_key: "!items!advSinksLikeAnAn"
name: Sinks Like an Anvil
type: advantage
img: systems/fourfold/assets/advantages/sinks-like-an-anvil.svg
system:
  value: -3
  situation: Swimming out of your depth
  description: >-
    <p>You can cross any river, given time, along the bottom.</p>
