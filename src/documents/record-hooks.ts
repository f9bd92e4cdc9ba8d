import { LIMITS } from "../engine/limits.ts";
import { balances, type Ledger } from "../engine/record/ledger.ts";
import { optionsOf } from "../models/flags.ts";
import { isCharacter } from "../models/items.ts";
import { type Card, holdsRecord, isCard } from "../models/records.ts";
import { isNewerWorld } from "../models/settings.ts";
import { followChange } from "../session/consequences/duty.ts";
import { flagMessages, flagsFor, flagUpdate } from "../session/moves/card-flags.ts";
import { forgetRecord, type RecordChange, rememberRecord, takeChange } from "../session/screen/changes.ts";
import { watchChosenTokens } from "../session/screen/chosen.ts";
import { showDice } from "../session/screen/dice-so-nice.ts";
import { listenForMoves, noticeChange } from "../session/moves/move-socket.ts";
import { announceOutcomes } from "../session/screen/outcomes.ts";
import { settleCards } from "../session/moves/payments.ts";
import { showAfter, shownState } from "../session/screen/shown.ts";
import { settleLeftovers } from "../session/moves/submit-move.ts";
import { loadWaiting, noteWaiting } from "../session/screen/waiting.ts";
import { dropCard, isOurMessage, refreshCard, repaintCards, repaintTokenButtons } from "../ui/cards/live-cards.ts";
import { noteNotification, notifyOfChange, tellOfWaitingTurns } from "../ui/cards/notify.ts";

type AnyDocument = { system?: unknown };

async function show(change: RecordChange): Promise<void> {
  const { document } = change;
  const caughtUp = showAfter(change, showDice(change));
  const wasBehind = shownState(document) !== change.record;
  await caughtUp;
  void refreshCard(document);
  if (isCard(document)) noteWaiting(document);
  // Foundry redrew the actor's sheet while the dice were in the air.
  else if (wasBehind && document instanceof Item) document.actor?.render();
  if (wasBehind) Hooks.callAll("fourfold.shown", document);
  announceOutcomes(change);
  notifyOfChange(change);
}

/** The cards that one write has changed or deleted. Clearing the chat is one write, and reads each ledger once. */
const unsettled: Card[] = [];

function settleSoon(card: Card, writerId: string): void {
  if (unsettled.push(card) === 1) queueMicrotask(() => void settleCards(unsettled.splice(0), game.users.get(writerId)));
}

function onCreate(document: AnyDocument, options: object, userId: string): void {
  if (!holdsRecord(document)) return;
  const change = takeChange(document, true);
  void show(change);
  followChange(change, options, userId);
}

function onUpdate(document: AnyDocument, diff: object, options: object, userId: string): void {
  if (!holdsRecord(document) || optionsOf(options).fourfoldStores === "upgrade") return;
  const change = takeChange(document, false);
  void show(change);
  followChange(change, options, userId, Object.hasOwn(diff, "whisper"));
  noticeChange(document, false);
  const takesPoints = Object.values(change.record?.rules.moves ?? {}).some((rule) => rule.points);
  if (isCard(document) && takesPoints) settleSoon(document, userId);
}

function onDelete(document: AnyDocument, _options: object, userId: string): void {
  if (!holdsRecord(document)) return;
  dropCard(document);
  forgetRecord(document);
  noticeChange(document, true);
  // Deferred, so that it has left its collection. The request that asked for an item's record offers to begin it again.
  queueMicrotask(() => (isCard(document) ? noteWaiting(document) : void refreshCard(document)));
  if (isCard(document)) settleSoon(document, userId);
}

function ownActorOf({ actorLink, actor }: TokenDocument.Implementation): Actor.Implementation[] {
  return actor && !actorLink ? [actor] : [];
}

function onDeleteActors(actors: Actor.Implementation[], options: object, userId: string): void {
  for (const item of actors.flatMap(({ items }) => items.contents)) onDelete(item, options, userId);
  if (actors.length) repaintCards();
}

/** A card offers only what can be paid for, so the log is redrawn if the Portents were or are below the highest price. */
function changesWhatIsAffordable(actor: Actor.Implementation, diff: object): boolean {
  const written = foundry.utils.getProperty(diff, "system.ledger") as Ledger | undefined;
  if (!written || !actor.isOwner || !isCharacter(actor)) return false;
  const [now, gained] = [actor.system.portents, balances(written).portents];
  return gained !== 0 && Math.min(now, now - gained) < LIMITS.price;
}

function rememberItems({ items }: Actor.Implementation): void {
  for (const item of items) if (holdsRecord(item)) rememberRecord(item);
}

/** The one pass over the chat log. It replays only the cards that do not say whom they wait for. */
function onReady(): void {
  listenForMoves();
  const messages = game.messages.filter(isOurMessage);
  const cards = messages.flatMap((message) => (isCard(message) ? [message] : []));
  cards.forEach(rememberRecord);
  loadWaiting(cards);
  tellOfWaitingTurns();
  game.actors.forEach(rememberItems);
  settleLeftovers();
  if (game.user.isActiveGM && !isNewerWorld()) void flagMessages(messages);
}

/** Keeps cards, waiting lists and ledgers in step with the records. */
export function watchRecords(): void {
  Hooks.on("preCreateChatMessage", (message) => {
    if (isOurMessage(message)) message.updateSource({ flags: flagsFor(message) });
  });
  Hooks.on("preUpdateChatMessage", (message, changes, options) => {
    if (!isCard(message)) return true;
    flagUpdate(changes, options);
    return !isNewerWorld();
  });
  Hooks.on("createChatMessage", (message, options, userId) => {
    if (isOurMessage(message) && message.visible) noteNotification(message);
    onCreate(message, options, userId);
  });
  Hooks.on("createItem", onCreate);
  Hooks.on("updateChatMessage", onUpdate);
  Hooks.on("updateItem", onUpdate);
  Hooks.on("deleteChatMessage", onDelete);
  Hooks.on("deleteItem", onDelete);
  Hooks.on("deleteActor", (actor, options, userId) => onDeleteActors([actor], options, userId));
  Hooks.on("deleteToken", (token, options, userId) => onDeleteActors(ownActorOf(token), options, userId));
  Hooks.on("deleteScene", ({ tokens }, options, userId) =>
    onDeleteActors(tokens.contents.flatMap(ownActorOf), options, userId),
  );
  // Who owns which character decides the buttons on every card.
  Hooks.on("createActor", (actor) => {
    rememberItems(actor);
    repaintCards();
  });
  Hooks.on("updateActor", (actor, diff) => {
    if (changesWhatIsAffordable(actor, diff) || Object.keys(diff).some((key) => /ownership|name/.test(key)))
      repaintCards();
  });
  watchChosenTokens(repaintTokenButtons);
  Hooks.on("userConnected", () => {
    repaintCards();
    settleLeftovers();
  });
  Hooks.on("fourfold.settings", repaintCards);
  Hooks.once("ready", onReady);
}
