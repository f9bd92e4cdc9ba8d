_id: advRaisedOnTheMu
_key: "!items!advRaisedOnTheMu"
name: Raised on the Mudflats
type: advantage
img: systems/fourfold/assets/advantages/raised-on-the-mudflats.svg
system:
  value: 2
  situation: Moving over marsh, mud or shoreline
  description: >-
    <p>You can tell ground that will bear you by its shine.</p>
