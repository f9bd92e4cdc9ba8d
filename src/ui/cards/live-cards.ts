import { phrase } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { procedureUis } from "../procedures.ts";
import { listenToCard } from "./controls.ts";
import { cardElement, drawCard } from "./draw.ts";
import { LiveCard } from "./live-card.ts";

const liveCards = new Map<string | null, LiveCard>();

function liveCardOf(document: RecordDocument): LiveCard {
  const card = liveCards.get(document.uuid) ?? new LiveCard(document);
  liveCards.set(document.uuid, card);
  return card;
}

/** A live copy of a record's card, for the chat log or any window. */
export async function mountCard(document: RecordDocument): Promise<HTMLElement> {
  const card = liveCardOf(document);
  const element = cardElement();
  await card.add(element);
  listenToCard(card, element);
  return element;
}

export async function mountNotice(notice: string): Promise<HTMLElement> {
  return Object.assign(cardElement(), { innerHTML: await drawCard(null, { notice }) });
}

/** What goes in one of our messages. Undefined for any other. */
export function mountMessage(message: ChatMessage.Implementation): Promise<HTMLElement> | undefined {
  if (isCard(message)) return mountCard(message);
  const mount = procedureUis.all().find(({ messages }) => messages?.[message.type])?.messages?.[message.type];
  return mount?.(message);
}

/** `keys` are the moves that have just been stored. */
export async function refreshCard(document: RecordDocument, keys: string[], created = false): Promise<void> {
  const card = created ? liveCardOf(document) : liveCards.get(document.uuid);
  // An unlinked token's items are made anew on each change.
  if (card) card.document = document;
  await card?.catchUp(keys, created);
  // A card that shows how this one ended waits for its dice too.
  const summary = game.messages.get(document.system.summaryCard ?? "");
  if (summary) await liveCards.get(summary.uuid)?.paint();
}

/** A card's copies go with its message; those of an item's record stay, to say what became of it. */
export function dropCard(document: RecordDocument): void {
  const card = liveCards.get(document.uuid);
  const procedure = card?.record?.rules.procedure;
  if (!isCard(document)) void card?.close(procedure ? deletedNotice(procedure) : t("card.damaged"));
  liveCards.delete(document.uuid);
}

export function deletedNotice(procedure: string): string {
  return t("card.deleted", { procedure: phrase(`procedures.${procedure}`) });
}

/** For a change that is not in any record: who is online, or who owns what. */
export function repaintCards(): void {
  for (const card of liveCards.values()) if (card.isShown) void card.paint();
}
