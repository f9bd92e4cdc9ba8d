_id: advReadEverythin
_key: "!items!advReadEverythin"
name: Read Everything Once
type: advantage
img: systems/fourfold/assets/advantages/read-everything-once.svg
system:
  value: 1
  situation: Recalling something written down
  description: >-
    <p>You forget the title, but never the page.</p>
