_id: charPellQuickwat
_key: "!actors!charPellQuickwat"
name: Pell Quickwater
type: character
img: systems/fourfold/assets/portraits/pell.svg
sort: 300000
prototypeToken:
  name: Pell
  actorLink: true
  disposition: 1
  displayName: 30
  sight: { enabled: true }
  texture: { src: systems/fourfold/assets/portraits/pell.svg }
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
    background: A childhood of digging cockles between tides
    motivated: To stay nearly honest for a whole year
    loveOrSpite: Love for the sister who still works the mudflats
  biography: >-
    <p>Pell grew up digging cockles, served six years of seven with a locksmith, and took the last year's wages in a
    way that the magistrate did not care for. He has been nearly honest since spring.</p>
    <p><strong>Play him</strong> to find the other way in. He is the party's best at Access, Survival, Subterfuge and
    Locks.</p>
items:
  - { from: attributes/access, system: { rating: 2, focus: 2 } }
  - { from: attributes/force, system: { rating: 0 } }
  - { from: attributes/counter, system: { rating: 1 } }
  - { from: attributes/prowess, system: { rating: 3 } }
  - { from: attributes/survival, system: { rating: 5 } }
  - { from: attributes/subterfuge, system: { rating: 5 } }
  - { from: attributes/ingenuity, system: { rating: 3 } }
  - { from: attributes/willpower, system: { rating: 2 } }
  - { from: attributes/intuition, system: { rating: 4 } }
  - { from: attributes/athletics, system: { rating: 4 } }
  - { from: attributes/craft, system: { rating: 2 } }
  - { from: attributes/locks, system: { rating: 5 } }
  - { from: attributes/lore, system: { rating: 2 } }
  - { from: attributes/persuasion, system: { rating: 3 } }
  - from: advantages/ear-for-tumblers
  - from: advantages/raised-on-the-mudflats
  - from: advantages/known-to-the-law
  - from: effects/slip-past
  - from: effects/long-shot
  - from: gear/lockpicks
