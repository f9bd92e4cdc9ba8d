_id: npc3MotherTansy0
_key: "!actors!npc3MotherTansy0"
name: Mother Tansy
type: npc
img: systems/fourfold/assets/portraits/tansy.svg
sort: 300000
prototypeToken:
  name: Mother Tansy
  actorLink: false
  disposition: 1
  displayName: 30
  texture: { src: systems/fourfold/assets/portraits/tansy.svg }
system:
  soul: true
  healthy: false
  rested: true
  fed: true
  outAt: 1
  fallback: { pool: -1, lots: 2, task: 3 }
  notes: >-
    <p>The last ringer of the abbey bell: seventy years old, with forearms like a ferryman's and a freshly broken
    ankle. She calls everyone "child", clockwork included.</p>
    <p><strong>Wants</strong> the bell rung, and somebody to ring it after she is gone.</p>
items:
  - { from: attributes/counter, system: { rating: 1 } }
  - { from: attributes/willpower, system: { rating: 7 } }
  - { from: attributes/intuition, system: { rating: 6 } }
  - { from: attributes/lore, system: { rating: 6 } }
  - from: effects/rally
  - from: gear/storm-lantern
effects:
  - _id: fourfoldunwell00
    name: Unwell
    img: systems/fourfold/assets/icons/unwell.svg
    statuses: [unwell]
