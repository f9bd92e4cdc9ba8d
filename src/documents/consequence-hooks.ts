import { t, warn } from "../host/text.ts";
import { isCondition } from "../models/conditions.ts";
import { flagsOf, optionsOf } from "../models/flags.ts";
import { allRecords, holdsRecord, recordByUuid } from "../models/records.ts";
import { sourceRecordOf } from "../session/consequences/conditions.ts";
import { convergeAll, lookLater } from "../session/consequences/duty.ts";
import { firstMarks, isUnsettled } from "../session/consequences/settled.ts";
import { refreshCard, repaintCards } from "../ui/cards/live-cards.ts";

function markNewRecord(document: { updateSource(changes: object): unknown }): void {
  if (holdsRecord(document)) document.updateSource({ flags: { fourfold: firstMarks(document) } });
}

/** A consequence may be out of date by the time it is stored, so its record is compared again. */
function onWrite(options: object): void {
  const record = recordByUuid(optionsOf(options).fourfoldFor);
  if (record && game.user.isGM) lookLater(record);
}

function onConditionChange(effect: ActiveEffect.Implementation): void {
  // Its modifier is in the odds of any card that is still to be rolled.
  if (isCondition(effect)) repaintCards();
  const source = recordByUuid(sourceRecordOf(effect));
  if (source) void refreshCard(source);
}

/** Keeps the world in line with the records, beside `watchRecords`, which passes on each change to one. */
export function watchConsequences(): void {
  Hooks.once("ready", () => convergeAll(allRecords()));
  Hooks.on("preCreateChatMessage", markNewRecord);
  Hooks.on("preCreateItem", markNewRecord);
  // With no GM online, the consequences that the card has yet to write would be lost.
  Hooks.on("preDeleteChatMessage", (message) => {
    const isOwing = holdsRecord(message) && isUnsettled(message) && !game.users.activeGM;
    if (isOwing) warn(t("conditionOffers.stillOwed"));
    return !isOwing;
  });
  for (const name of ["Actor", "Item", "ActiveEffect", "ChatMessage"] as const) {
    Hooks.on(`create${name}`, (_document: unknown, options: object) => onWrite(options));
    Hooks.on(`update${name}`, (_document: unknown, _diff: object, options: object) => onWrite(options));
    Hooks.on(`delete${name}`, (_document: unknown, options: object) => onWrite(options));
  }
  Hooks.on("createActiveEffect", onConditionChange);
  Hooks.on("updateActiveEffect", onConditionChange);
  Hooks.on("deleteActiveEffect", onConditionChange);
  // A copy of a condition is not the card's.
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => {
    if (flagsOf(effect).record && !optionsOf(options).fourfoldFor)
      effect.updateSource({ flags: { fourfold: { bearer: "" } } });
  });
  Hooks.on("preUpdateActiveEffect", (effect, changes, options) => {
    if (flagsOf(effect).asMade && !optionsOf(options).fourfoldFor)
      foundry.utils.mergeObject(changes, { flags: { fourfold: { asMade: false } } });
  });
  Hooks.on("fourfold.unsettled", (document) => void refreshCard(document));
}
