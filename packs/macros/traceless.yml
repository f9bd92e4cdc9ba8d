_id: macroTraceless00
_key: "!macros!macroTraceless00"
name: Cast Lots with No Trace
type: script
scope: global
author: fourfoldAuthor00
img: systems/fourfold/assets/macros/traceless.svg
command: 'await game.system.api.roll.lots({ visibility: "gm", traceless: true });'
