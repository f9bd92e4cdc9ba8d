import { DocumentSheetConfig } from "../apps/sheet-config.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { ActiveEffectTypeDataModel } from "../data/effect-model.ts";
import { Roll } from "../dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm } from "../dice/terms.ts";
import { typesOf } from "../documents/fields.ts";
import { targetHovered } from "../shell/board.ts";
import { JournalEntrySheet } from "../shell/journal-sheet.ts";
import { CONFIG, forbid, game, isV14, ui } from "./globals.ts";
import { modeKey, modeNamed, modes } from "./modes.ts";
import { documents } from "./namespace.ts";
import { Notifications } from "./notifications.ts";
import { configureStatusEffects } from "./status-effects.ts";
import { applyUiConfig, UI_DEFAULTS } from "./ui-config.ts";

/** What core has set up before a system's script runs. */
export function configure(): void {
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    const typeLabels = Object.fromEntries(typesOf(name).map((type) => [type, `TYPES.${name}.${type}`]));
    CONFIG[name] = { documentClass, dataModels: {}, typeLabels, typeIcons: {} };
  }
  CONFIG.Actor.trackableAttributes = {};
  if (isV14()) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  configureStatusEffects();
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  CONFIG.Dice = {
    rolls: [Roll],
    terms: { d: Die },
    termTypes: { DiceTerm, NumericTerm, OperatorTerm },
    randomUniform: Math.random,
  };
  CONFIG.TextEditor = { enrichers: [] };
  CONFIG.ui = { notifications: Notifications };
  CONFIG.ux = { TextEditor };
  CONFIG.sounds = { dice: "sounds/dice.wav", notification: "sounds/notify.wav" };

  if (isV14()) CONFIG.ChatMessage.modes = modes();
  else CONFIG.Dice.rollModes = modes();
  if (isV14()) forbid(CONFIG.Dice, "rollModes");
  else forbid(CONFIG.ChatMessage, "modes");

  game.settings.register("core", modeKey(), { default: modeNamed("public"), onChange: () => ui.chat.showMode() });
  game.settings.register("core", "uiConfig", { default: UI_DEFAULTS, onChange: applyUiConfig });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: { resource: "" } });
  const editable = [{ key: "KeyT" }, { key: "KeyT", modifiers: ["Shift"] }];
  game.keybindings.register("core", "target", { editable, onDown: targetHovered });
  DocumentSheetConfig.registerSheet(documents.JournalEntry, "core", JournalEntrySheet);
}
