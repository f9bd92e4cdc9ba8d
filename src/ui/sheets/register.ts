import { watchCardWindows } from "../cards/popout.ts";
import { FourfoldActorSheet } from "./actor-sheet.ts";
import { FourfoldItemSheet } from "./item-sheet.ts";

export function registerSheet(
  documentClass: typeof Actor | typeof Item,
  sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor,
  types: (Actor.SubType | Item.SubType)[],
): void {
  const options = { makeDefault: true, label: "FOURFOLD.sheet.label", types };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, "fourfold", sheet, options);
}

export function registerSheets(): void {
  registerSheet(Actor, FourfoldActorSheet, ["character", "npc"]);
  registerSheet(Item, FourfoldItemSheet, ["attribute", "advantage", "effect", "gear"]);
  watchCardWindows();
}
