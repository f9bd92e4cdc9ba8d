_id: npc1Ghoul0000000
_key: "!actors!npc1Ghoul0000000"
name: Ghoul
type: npc
img: systems/fourfold/assets/portraits/ghoul.svg
sort: 100000
prototypeToken:
  name: Ghoul
  actorLink: false
  appendNumber: true
  disposition: -1
  displayName: 30
  texture: { src: systems/fourfold/assets/portraits/ghoul.svg }
system:
  soul: false
  healthy: false
  rested: true
  fed: false
  outAt: 4
  fallback: { pool: 0, lots: 2, task: 1 }
  notes: >-
    <p>A drowned thing that walks the tideline on its knuckles, looking for anything warm. Ghouls come in twos and
    threes, and go for whoever holds the light.</p> <p><strong>Stops when</strong> it takes Harm 4 in all, or hears the
    bell.</p>
items:
  - { from: attributes/force, system: { rating: 1, focus: 1, burden: 1 } }
  - { from: attributes/prowess, system: { rating: 3 } }
  - { from: attributes/intuition, system: { rating: 3 } }
  - { from: attributes/athletics, system: { rating: 3 } }
  - from: effects/rending-claws
  - _id: effColdBite00000
    name: Cold Bite
    type: effect
    img: systems/fourfold/assets/portraits/ghoul.svg
    system:
      attribute: Prowess
      features: [{ name: Harm, rank: 2, stays: null }]
      bonuses: [Put out a light]
      self: false
      description: <p>It is the warmth that it wants, more than the meat.</p>
      complications: []
effects:
  - _id: fourfoldsoulless
    name: Soulless
    img: systems/fourfold/assets/icons/soulless.svg
    statuses: [soulless]
  - _id: fourfoldunwell00
    name: Unwell
    img: systems/fourfold/assets/icons/unwell.svg
    statuses: [unwell]
  - _id: fourfoldhungry00
    name: Hungry
    img: systems/fourfold/assets/icons/hungry.svg
    statuses: [hungry]
