_id: macroSecret00000
_key: "!macros!macroSecret00000"
name: Cast Lots in Secret
type: script
scope: global
author: fourfoldAuthor00
img: systems/fourfold/assets/macros/secret.svg
command: await game.system.api.follow("/lots secret");
