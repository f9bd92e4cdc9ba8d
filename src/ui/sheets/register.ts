import { watchCardWindows } from "../cards/popout.ts";
import { FourfoldActorSheet } from "./actor-sheet.ts";
import { FourfoldItemSheet } from "./item-sheet.ts";

const SHEET_OPTIONS = { makeDefault: true, label: "FOURFOLD.sheet.label" };

export function registerSheet(
  documentClass: typeof Actor | typeof Item,
  sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor,
  types: (Actor.SubType | Item.SubType)[],
): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, "fourfold", sheet, {
    ...SHEET_OPTIONS,
    types,
  });
}

export function registerSheets(): void {
  registerSheet(Actor, FourfoldActorSheet, ["character", "npc"]);
  registerSheet(Item, FourfoldItemSheet, ["attribute", "advantage", "effect", "gear"]);
  watchCardWindows();
}
