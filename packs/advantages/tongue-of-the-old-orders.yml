_id: advTongueOfTheOl
_key: "!items!advTongueOfTheOl"
name: Tongue of the Old Orders
type: advantage
img: systems/fourfold/assets/advantages/tongue-of-the-old-orders.svg
system:
  value: 3
  situation: Reading a monastic inscription
  description: >-
    <p>The monks shortened every word. You know what they left out.</p>
