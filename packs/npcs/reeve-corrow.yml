_id: npc5ReeveCorrow0
_key: "!actors!npc5ReeveCorrow0"
name: Reeve Corrow
type: npc
img: systems/fourfold/assets/portraits/reeve.svg
sort: 500000
prototypeToken:
  name: Reeve Corrow
  actorLink: false
  disposition: 0
  displayName: 30
  texture: { src: systems/fourfold/assets/portraits/reeve.svg }
system:
  soul: true
  healthy: true
  rested: false
  fed: true
  outAt: 1
  fallback: { pool: 0, lots: 3, task: 3 }
  notes: >-
    <p>Keeps the village's accounts, its keys and its temper. She thinks that the bell is a costly superstition, and
    has been trying not to think about where the money for the new sea wall came from.</p>
    <p><strong>Wants</strong> the village safe. Show her that it is not and she will do anything, even confess.</p>
items:
  - { from: attributes/access, system: { rating: 1 } }
  - { from: attributes/counter, system: { rating: 2 } }
  - { from: attributes/willpower, system: { rating: 5 } }
  - { from: attributes/intuition, system: { rating: 5 } }
  - { from: attributes/persuasion, system: { rating: 4 } }
  - from: effects/cutting-word
effects:
  - _id: fourfoldtired000
    name: Tired
    img: systems/fourfold/assets/icons/tired.svg
    statuses: [tired]
