_id: npc4OdoVetch0000
_key: "!actors!npc4OdoVetch0000"
name: Odo Vetch
type: npc
img: systems/fourfold/assets/portraits/pilgrim.svg
sort: 400000
prototypeToken:
  name: Lantern Pilgrim
  actorLink: false
  disposition: 0
  displayName: 30
  texture: { src: systems/fourfold/assets/portraits/pilgrim.svg }
system:
  soul: true
  healthy: true
  rested: true
  fed: true
  outAt: 2
  fallback: { pool: 1, lots: 4, task: 4 }
  notes: >-
    <p>A thief of relics, travelling as a gentle, footsore pilgrim. His token is named Lantern Pilgrim, and cards call
    him that. Rename the token when he is found out.</p>
    <p><strong>Wants</strong> to be paid, and believes in nothing that he has not had valued. <strong>Stops
    when</strong> cornered: he would always rather bargain than bleed.</p>
items:
  - { from: attributes/access, system: { rating: 2, focus: 2 } }
  - { from: attributes/counter, system: { rating: 1, focus: 1 } }
  - { from: attributes/prowess, system: { rating: 5 } }
  - { from: attributes/subterfuge, system: { rating: 6 } }
  - { from: attributes/intuition, system: { rating: 4 } }
  - { from: attributes/athletics, system: { rating: 5 } }
  - { from: attributes/persuasion, system: { rating: 5 } }
  - from: effects/slip-past
  - from: effects/cutting-word
  - from: gear/pilgrims-staff
