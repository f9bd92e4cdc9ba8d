_id: gearLockpicks000
_key: "!items!gearLockpicks000"
name: Lockpicks
type: gear
img: systems/fourfold/assets/gear/lockpicks.svg
system:
  tier: 4
  qualities: Spring steel, blacked against glints
  circumstance: 2
  situation: Picking a lock
  unassessed: false
  description: >-
    <p>Nine picks and two wrenches in a roll of oiled leather.</p>
