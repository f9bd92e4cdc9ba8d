_id: macroTraceless00
_key: "!macros!macroTraceless00"
name: Cast Lots with No Trace
type: script
scope: global
author: fourfoldAuthor00
img: systems/fourfold/assets/icons/lots.svg
command: 'await game.system.api.roll.lots({ visibility: "gm", traceless: true });'
