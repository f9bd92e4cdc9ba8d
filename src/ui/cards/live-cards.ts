import { phrase } from "../../engine/text/phrase.ts";
import { ON_TOKENS } from "../../engine/view/conditions-view.ts";
import { t } from "../../host/text.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { procedureUis } from "../procedures.ts";
import { listenToCard } from "./controls.ts";
import { cardElement, drawCard } from "./draw.ts";
import { LiveCard } from "./live-card.ts";

const liveCards = new Map<string | null, LiveCard>();
const cardsByElement = new WeakMap<HTMLElement, LiveCard>();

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
  cardsByElement.set(element, card);
  return element;
}

export async function mountNotice(notice: string): Promise<HTMLElement> {
  return Object.assign(cardElement(), { innerHTML: await drawCard(null, { notice }) });
}

type Mount = (message: ChatMessage.Implementation) => Promise<HTMLElement>;

function mountOf(message: ChatMessage.Implementation): Mount | undefined {
  if (isCard(message)) return () => mountCard(message);
  return procedureUis.all().find(({ messages }) => messages?.[message.type])?.messages?.[message.type];
}

/** The record that a message holds or shows. */
export function recordIn(message: ChatMessage.Implementation): RecordDocument | undefined {
  if (isCard(message)) return message;
  return procedureUis.all().flatMap(({ recordShownBy }) => recordShownBy?.(message) ?? [])[0];
}

export function isOurMessage(message: ChatMessage.Implementation): boolean {
  return !!mountOf(message);
}

/** What goes in one of our messages. Undefined for any other. */
export async function mountMessage(message: ChatMessage.Implementation): Promise<HTMLElement | undefined> {
  const element = await mountOf(message)?.(message);
  const card = element && cardsByElement.get(element);
  if (card) card.message = message;
  return element;
}

/** The chat message that shows a record, if there is one. */
export function messageShowing(document: RecordDocument): ChatMessage.Implementation | null {
  return isCard(document) ? document : (liveCards.get(document.uuid)?.message ?? null);
}

export function isCardInSight({ uuid }: RecordDocument): boolean {
  return !!liveCards.get(uuid)?.isInSight;
}

/** Redraws a record's card, and the card that shows how it ended. */
export async function refreshCard(document: RecordDocument): Promise<void> {
  const card = liveCards.get(document.uuid);
  // An unlinked token's items are made anew on each change.
  if (card) card.document = document;
  const summary = game.messages.get(document.system.summaryCard ?? "");
  await Promise.all([card?.paint(), summary && liveCards.get(summary.uuid)?.paint()]);
}

/** A card's copies go with its message; those of an item's record stay, to say what became of it. */
export function dropCard(document: RecordDocument): void {
  const card = liveCards.get(document.uuid);
  liveCards.delete(document.uuid);
  if (!card || isCard(document)) return;
  const procedure = card.record?.rules.procedure;
  void card.close(procedure ? deletedNotice(procedure) : t("card.damaged"));
}

export function deletedNotice(procedure: string): string {
  return t("card.deleted", { procedure: phrase(`procedures.${procedure}`) });
}

/** For a change in what this user has targeted or selected, which few cards show. */
export function repaintTokenButtons(): void {
  for (const card of liveCards.values())
    if ([...card.actions.keys()].some((id) => id.includes(ON_TOKENS))) void card.paint();
}

/** For a change that is not in any record: who is online, or who owns what. */
export function repaintCards(): void {
  for (const card of liveCards.values()) if (card.isShown) void card.paint();
}
