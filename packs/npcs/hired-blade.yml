_id: npc2HiredBlade00
_key: "!actors!npc2HiredBlade00"
name: Hired Blade
type: npc
img: systems/fourfold/assets/portraits/hired-blade.svg
sort: 200000
prototypeToken:
  name: Hired Blade
  actorLink: false
  disposition: -1
  displayName: 30
  texture: { src: systems/fourfold/assets/portraits/hired-blade.svg }
system:
  soul: true
  healthy: true
  rested: false
  fed: true
  outAt: 1
  fallback: { pool: 0, lots: 3, task: 2 }
  notes: >-
    <p>Paid for one night's work on a boat, and told nothing about the dead. Cold, bored and beginning to wonder about
    the noises.</p>
    <p><strong>Stops when</strong> hurt at all, outbid, or shown a ghoul.</p>
items:
  - { from: attributes/force, system: { rating: 1, focus: 1 } }
  - { from: attributes/counter, system: { rating: 1 } }
  - { from: attributes/prowess, system: { rating: 4 } }
  - { from: attributes/intuition, system: { rating: 4 } }
  - { from: attributes/persuasion, system: { rating: 3 } }
  - from: effects/strike
  - from: effects/parry
  - from: gear/watch-sword
effects:
  - _id: fourfoldtired000
    name: Tired
    img: systems/fourfold/assets/icons/tired.svg
    statuses: [tired]
