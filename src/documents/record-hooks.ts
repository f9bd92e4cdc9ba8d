import { isCard, isTrial, type RecordDocument } from "../models/record-models.ts";
import { listenForMoves, noticeChange } from "../table/courier.ts";
import { settleLeftovers } from "../table/mover.ts";
import { announceOutcomes } from "../table/outcomes.ts";
import { settleCard } from "../table/payments.ts";
import { noteTrialCard } from "../table/trials.ts";
import { noteWaiting } from "../table/waiting.ts";
import { dropCard, refreshCard, repaintCards } from "../ui/cards/boards.ts";
import { movesIn } from "./chat-message.ts";

function changed(document: RecordDocument, keys: string[], created = false): void {
  void refreshCard(document, keys, created);
  noticeChange(document, false);
  announceOutcomes(document, keys);
  if (!isCard(document)) return;
  noteWaiting(document);
  // Any other move leaves a payment either standing or with a mover who is there to settle it.
  if (keys.some((key) => ["undo", "blank"].includes(document.system.moves[key]?.kind ?? ""))) void settleCard(document);
}

function onUpdate(document: { system?: unknown }, diff: object): void {
  if (isCard(document) || isTrial(document)) changed(document, movesIn(diff));
}

function onDelete(document: { system?: unknown }): void {
  if (!isCard(document) && !isTrial(document)) return;
  dropCard(document);
  noticeChange(document, true);
  // The request that asked for a trial offers to begin it again.
  if (!isCard(document)) return queueMicrotask(() => void refreshCard(document, []));
  noteWaiting(document, true);
  // Deferred, so that the card has left its collection.
  queueMicrotask(() => void settleCard(document));
}

/** Keeps cards, waiting lists and ledgers in step with the records. */
export function watchRecords(): void {
  Hooks.on("createChatMessage", (message) => {
    noteTrialCard(message);
    if (isCard(message)) changed(message, movesIn(message), true);
  });
  Hooks.on("createItem", (item) => onUpdate(item, {}));
  Hooks.on("updateChatMessage", onUpdate);
  Hooks.on("updateItem", onUpdate);
  Hooks.on("deleteChatMessage", onDelete);
  Hooks.on("deleteItem", onDelete);
  Hooks.on("deleteActor", (actor) => {
    for (const item of actor.items) onDelete(item);
    repaintCards();
  });
  // Who owns which character decides the buttons on every card.
  Hooks.on("createActor", repaintCards);
  Hooks.on("updateActor", (_, diff) => {
    if (Object.keys(diff).some((key) => /ownership|name/.test(key))) repaintCards();
  });
  Hooks.on("userConnected", () => {
    repaintCards();
    void settleLeftovers();
  });
  Hooks.once("ready", () => {
    listenForMoves();
    // The one pass over the chat log.
    for (const message of game.messages) {
      if (isCard(message)) noteWaiting(message);
      else noteTrialCard(message);
    }
    void settleLeftovers();
  });
}
