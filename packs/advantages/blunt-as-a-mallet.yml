_id: advBluntAsAMalle
_key: "!items!advBluntAsAMalle"
name: Blunt as a Mallet
type: advantage
img: systems/fourfold/assets/advantages/blunt-as-a-mallet.svg
system:
  value: -1
  situation: Any talk that calls for tact
  description: >-
    <p>You say it, and then you hear it.</p>
