import { attempt } from "../host/text.ts";
import { isCondition } from "../models/conditions.ts";
import { holdsRecord, isCard, type RecordDocument } from "../models/records.ts";
import { isNewerWorld } from "../models/settings.ts";
import { catchUpChronicles, deliverWaitingLines } from "../session/consequences/chronicle.ts";
import { noteConditionRemoved, sourceRecordOf } from "../session/consequences/conditions.ts";
import {
  claimConsequences,
  expectConsequences,
  noteMadePublic,
  noteNewReaders,
} from "../session/consequences/consequences.ts";
import { refreshCard, repaintCards } from "../ui/cards/live-cards.ts";

function expectFor(document: RecordDocument): void {
  expectConsequences(document, () => void refreshCard(document));
}

/** Of a change that was no move: the active GM sees to it, or else whoever made it. */
function seesToChangeBy(userId: string): boolean {
  return (game.users.activeGM?.id ?? userId) === game.user.id;
}

function onUpdate(document: unknown, diff: object, _options: object, userId: string): void {
  if (!holdsRecord(document)) return;
  expectFor(document);
  if (!seesToChangeBy(userId)) return;
  const hasNewWhisper = Object.hasOwn(diff, "whisper");
  if (hasNewWhisper && !document.system.isHidden) void attempt(() => noteMadePublic(document));
  if (hasNewWhisper || Object.hasOwn(diff, "blind")) noteNewReaders(document);
}

function asActiveGM(task: () => Promise<void>): void {
  if (game.user.isActiveGM && !isNewerWorld()) void attempt(task);
}

function onConditionChange(effect: ActiveEffect.Implementation): void {
  // Its modifier is in the odds of any card that is still to be rolled.
  if (isCondition(effect)) repaintCards();
  const source = sourceRecordOf(effect);
  if (!source) return;
  expectFor(source);
  void refreshCard(source);
}

/** Writes the consequences that no move brings, and keeps cards in step with the sheets. It goes before `watchRecords`. */
export function watchConsequences(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (!isCard(message)) return;
    expectFor(message);
    // A roll that leaves nothing to choose is decided as it is posted.
    if (seesToChangeBy(userId)) void attempt(() => claimConsequences(message, []));
  });
  Hooks.on("updateChatMessage", onUpdate);
  Hooks.on("updateItem", onUpdate);
  Hooks.once("ready", () => asActiveGM(catchUpChronicles));
  Hooks.on("updateUser", () => asActiveGM(deliverWaitingLines));
  Hooks.on("createActiveEffect", onConditionChange);
  Hooks.on("updateActiveEffect", onConditionChange);
  Hooks.on("deleteActiveEffect", (effect, options, userId) => {
    onConditionChange(effect);
    if (userId === game.user.id) void attempt(() => noteConditionRemoved(effect, options));
  });
}
