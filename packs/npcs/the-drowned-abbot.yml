_id: npc6DrownedAbbot
_key: "!actors!npc6DrownedAbbot"
name: The Drowned Abbot
type: npc
img: systems/fourfold/assets/portraits/abbot.svg
sort: 600000
prototypeToken:
  name: The Drowned Abbot
  actorLink: false
  disposition: -1
  displayName: 30
  texture: { src: systems/fourfold/assets/portraits/abbot.svg }
system:
  soul: true
  healthy: false
  rested: false
  fed: false
  outAt: null
  fallback: { pool: 2, lots: 6, task: 5 }
  notes: >-
    <p>Tall, courteous and streaming with seawater. Two hundred years ago he kept his monks at prayer while the flood
    rose, because nobody had rung the close. He is still waiting for it.</p>
    <p><strong>Wants</strong> a full choir. Weapons only delay him. <strong>Stops when</strong> the bell has rung
    until dawn, or somebody persuades him that the service is over.</p>
items:
  - { from: attributes/force, system: { rating: 3, focus: 2, burden: 1 } }
  - { from: attributes/counter, system: { rating: 2, focus: 1 } }
  - { from: attributes/prowess, system: { rating: 9 } }
  - { from: attributes/willpower, system: { rating: 6 } }
  - { from: attributes/lore, system: { rating: 7 } }
  - from: effects/undertow
effects:
  - _id: fourfoldunwell00
    name: Unwell
    img: systems/fourfold/assets/icons/unwell.svg
    statuses: [unwell]
  - _id: fourfoldtired000
    name: Tired
    img: systems/fourfold/assets/icons/tired.svg
    statuses: [tired]
  - _id: fourfoldhungry00
    name: Hungry
    img: systems/fourfold/assets/icons/hungry.svg
    statuses: [hungry]
