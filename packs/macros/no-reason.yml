_id: macroNoReason000
_key: "!macros!macroNoReason000"
name: Cast Lots, No Reason Given
type: script
scope: global
author: fourfoldAuthor00
img: systems/fourfold/assets/macros/no-reason.svg
command: await game.system.api.follow("/lots");
