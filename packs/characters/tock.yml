_id: charTock00000000
_key: "!actors!charTock00000000"
name: Tock
type: character
img: systems/fourfold/assets/portraits/tock.svg
sort: 400000
prototypeToken:
  name: Tock
  actorLink: true
  disposition: 1
  displayName: 30
  sight: { enabled: true }
  texture: { src: systems/fourfold/assets/portraits/tock.svg }
system:
  soul: false
  healthy: true
  rested: true
  fed: true
  retired: false
  ledger:
    start: { reason: award, amounts: { portents: 3, storyPoints: 1 } }
  making: false
  words:
    background: A century of striking the hours in all weathers
    motivated: To find out what a soul is for
    loveOrSpite: Love for the clockmaker who wound it every morning
  biography: >-
    <p>Tock was built to strike the hours on a town clock. One noon it climbed down to see what everyone was always
    hurrying to. It has no soul, as far as anyone can tell, and would like to know what one is for.</p>
    <p><strong>Play it</strong> to mend things, or to break them by accident: its Force brings extra dice of both
    kinds. It is the party's best at Ingenuity and Craft. With no soul it musters 3 less Grit, so it has to take
    Risks.</p>
items:
  - { from: attributes/access, system: { rating: -1 } }
  - { from: attributes/force, system: { rating: 2, focus: 3, burden: 2 } }
  - { from: attributes/counter, system: { rating: 1 } }
  - { from: attributes/prowess, system: { rating: 4 } }
  - { from: attributes/survival, system: { rating: 3 } }
  - { from: attributes/subterfuge, system: { rating: 1 } }
  - { from: attributes/ingenuity, system: { rating: 5 } }
  - { from: attributes/willpower, system: { rating: 4 } }
  - { from: attributes/intuition, system: { rating: 1 } }
  - { from: attributes/athletics, system: { rating: 3 } }
  - { from: attributes/craft, system: { rating: 5 } }
  - { from: attributes/locks, system: { rating: 3 } }
  - { from: attributes/lore, system: { rating: 3 } }
  - { from: attributes/persuasion, system: { rating: 1 } }
  - from: advantages/foundry-born
  - from: advantages/steady-hands
  - from: advantages/sinks-like-an-anvil
  - from: effects/grapple
  - from: effects/flare
  - from: gear/tinkers-roll
effects:
  - _id: fourfoldsoulless
    name: Soulless
    img: systems/fourfold/assets/icons/soulless.svg
    statuses: [soulless]
