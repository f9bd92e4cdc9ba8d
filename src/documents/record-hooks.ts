import { holdsRecord, isCard, type RecordDocument } from "../models/records.ts";
import { listenForMoves, noticeChange } from "../session/move-socket.ts";
import { announceOutcomes } from "../session/outcomes.ts";
import { settleCard } from "../session/payments.ts";
import { settleLeftovers } from "../session/submit-move.ts";
import { noteWaiting } from "../session/waiting.ts";
import { dropCard, refreshCard, repaintCards } from "../ui/cards/live-cards.ts";
import { movesIn } from "./chat-message.ts";

function changed(document: RecordDocument, keys: string[], created = false): void {
  void refreshCard(document, keys, created);
  noticeChange(document, false);
  announceOutcomes(document, keys);
  if (!isCard(document)) return;
  noteWaiting(document);
  // Any other move leaves a payment either standing or with a mover who is there to settle it.
  if (keys.some((key) => ["undo", "blank"].includes(document.system.state?.stored.get(key)?.kind ?? "")))
    void settleCard(document);
}

function onUpdate(document: { system?: unknown }, diff: object): void {
  if (holdsRecord(document)) changed(document, movesIn(diff));
}

function onDelete(document: { system?: unknown }): void {
  if (!holdsRecord(document)) return;
  dropCard(document);
  noticeChange(document, true);
  // The request that asked for it offers to begin it again.
  if (!isCard(document)) return queueMicrotask(() => void refreshCard(document, []));
  noteWaiting(document, true);
  // Deferred, so that the card has left its collection.
  queueMicrotask(() => void settleCard(document));
}

/** Keeps cards, waiting lists and ledgers in step with the records. */
export function watchRecords(): void {
  Hooks.on("createChatMessage", (message) => {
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
    for (const message of game.messages) if (isCard(message)) noteWaiting(message);
    void settleLeftovers();
  });
}
