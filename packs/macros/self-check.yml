_id: macroSelfCheck00
_key: "!macros!macroSelfCheck00"
name: Fourfold Self-Check
type: script
scope: global
author: fourfoldAuthor00
img: systems/fourfold/assets/macros/self-check.svg
script: tools/self-check/main.ts
