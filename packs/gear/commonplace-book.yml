_id: gearCommonplaceB
_key: "!items!gearCommonplaceB"
name: Commonplace Book
type: gear
img: systems/fourfold/assets/gear/commonplace-book.svg
system:
  tier: 2
  qualities: Indexed by a system nobody else can follow
  circumstance: 1
  situation: Recalling history or custom
  unassessed: false
  description: >-
    <p>Twelve years of things that seemed worth copying out.</p>
