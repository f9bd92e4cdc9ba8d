_id: charBrynAshlock0
_key: "!actors!charBrynAshlock0"
name: Bryn Ashlock
type: character
img: systems/fourfold/assets/portraits/bryn.svg
sort: 100000
prototypeToken:
  name: Bryn
  actorLink: true
  disposition: 1
  displayName: 30
  sight: { enabled: true }
  texture: { src: systems/fourfold/assets/portraits/bryn.svg }
system:
  soul: true
  healthy: true
  rested: true
  fed: true
  retired: false
  ledger:
    start: { reason: award, amounts: { portents: 3, storyPoints: 1 } }
  making: false
  words:
    background: Twenty years of night watches on a city wall
    motivated: Never to shut a gate on anyone again
    loveOrSpite: Spite for the captain who gave the order
  biography: >-
    <p>Bryn stood twenty years on a city wall, and left on the day she was told to shut the gate on people still
    running for it. She now guards whoever asks, and is bad at sending the bill.</p>
    <p><strong>Play her</strong> to stand in the doorway. She is the party's best at Prowess and Athletics, and her
    Force never brings Waste of its own.</p>
items:
  - { from: attributes/access, system: { rating: 0 } }
  - { from: attributes/force, system: { rating: 2, focus: 2 } }
  - { from: attributes/counter, system: { rating: 1, focus: 1 } }
  - { from: attributes/prowess, system: { rating: 5 } }
  - { from: attributes/survival, system: { rating: 4 } }
  - { from: attributes/subterfuge, system: { rating: 2 } }
  - { from: attributes/ingenuity, system: { rating: 2 } }
  - { from: attributes/willpower, system: { rating: 4 } }
  - { from: attributes/intuition, system: { rating: 3 } }
  - { from: attributes/athletics, system: { rating: 5 } }
  - { from: attributes/craft, system: { rating: 2 } }
  - { from: attributes/locks, system: { rating: 0 } }
  - { from: attributes/lore, system: { rating: 1 } }
  - { from: attributes/persuasion, system: { rating: 3 } }
  - from: advantages/old-soldier
  - from: advantages/strong-back
  - from: advantages/bad-knee
  - from: effects/strike
  - from: effects/shield-rush
  - from: gear/watch-sword
  - from: gear/oak-shield
  - from: gear/rope-and-grapnel
