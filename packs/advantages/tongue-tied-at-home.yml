_id: advTongueTiedAtH
_key: "!items!advTongueTiedAtH"
name: Tongue-Tied at Home
type: advantage
img: systems/fourfold/assets/advantages/tongue-tied-at-home.svg
system:
  value: -3
  situation: Asking your own family for a favour
  description: >-
    <p>One look across that table and you are nine years old.</p>
