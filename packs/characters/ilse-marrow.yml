_id: charIlseMarrow00
_key: "!actors!charIlseMarrow00"
name: Ilse Marrow
type: character
img: systems/fourfold/assets/portraits/ilse.svg
sort: 200000
prototypeToken:
  name: Ilse
  actorLink: true
  disposition: 1
  displayName: 30
  sight: { enabled: true }
  texture: { src: systems/fourfold/assets/portraits/ilse.svg }
system:
  soul: true
  healthy: true
  rested: true
  fed: true
  retired: false
  ledger:
    start: { reason: award, amounts: { portents: 4, storyPoints: 1 } }
  making: false
  words:
    background: Long nights of copying in a cold library
    motivated: To prove that the other stories are true too
    loveOrSpite: Spite for the dean who sent her down
  biography: >-
    <p>Ilse was sent down from a college for proving that one of its ghost stories was true. She has been collecting
    the others ever since, with dates.</p>
    <p><strong>Play her</strong> to ask the next question. She is the party's best at Counter, Willpower, Intuition,
    Lore and Persuasion.</p>
items:
  - { from: attributes/access, system: { rating: 1 } }
  - { from: attributes/force, system: { rating: -1 } }
  - { from: attributes/counter, system: { rating: 2, focus: 2 } }
  - { from: attributes/prowess, system: { rating: 2 } }
  - { from: attributes/survival, system: { rating: 2 } }
  - { from: attributes/subterfuge, system: { rating: 3 } }
  - { from: attributes/ingenuity, system: { rating: 4 } }
  - { from: attributes/willpower, system: { rating: 5 } }
  - { from: attributes/intuition, system: { rating: 5 } }
  - { from: attributes/athletics, system: { rating: 1 } }
  - { from: attributes/craft, system: { rating: 2 } }
  - { from: attributes/locks, system: { rating: 1 } }
  - { from: attributes/lore, system: { rating: 5 } }
  - { from: attributes/persuasion, system: { rating: 4 } }
  - from: advantages/tongue-of-the-old-orders
  - from: advantages/honest-face
  - from: advantages/soft-hands
  - from: effects/warding-sign
  - from: effects/cutting-word
  - from: gear/commonplace-book
  - from: gear/storm-lantern
