_id: advFoundryBorn00
_key: "!items!advFoundryBorn00"
name: Foundry-Born
type: advantage
img: systems/fourfold/assets/advantages/foundry-born.svg
system:
  value: 3
  situation: Mending cast bronze
  description: >-
    <p>You learned the sound of a sound casting before you learned to speak.</p>
