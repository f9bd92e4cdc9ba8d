_id: advOldSoldier000
_key: "!items!advOldSoldier000"
name: Old Soldier
type: advantage
img: systems/fourfold/assets/advantages/old-soldier.svg
system:
  value: 2
  situation: Dealing with guards and soldiers
  description: >-
    <p>You know the complaints, and they are the same in every barracks.</p>
