import { FourfoldActorSheet } from "./actor-sheet.ts";
import { FourfoldItemSheet } from "./item-sheet.ts";
import { TrialSheet } from "./trial-sheet.ts";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "FOURFOLD.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, "fourfold", FourfoldActorSheet, { ...options, types: ["character", "npc"] });
  DocumentSheetConfig.registerSheet(Item, "fourfold", FourfoldItemSheet, {
    ...options,
    types: ["attribute", "advantage", "effect", "gear"],
  });
  DocumentSheetConfig.registerSheet(Item, "fourfold", TrialSheet, { ...options, types: ["trial"] });
}
