import type { Phrase } from "../../engine/text/phrase.ts";
import { pendingConditionsOf, type PendingStep, pendingStepsOf } from "../../engine/view/pending.ts";
import { titleOf } from "../../engine/view/subtitle.ts";
import { postedAt } from "../../host/clock.ts";
import { flagsOf } from "../../models/flags.ts";
import type { Card } from "../../models/records.ts";
import { isOut } from "../../models/wounds.ts";
import { actorByUuid } from "../actors/actors.ts";
import { awaitedAsStored, awaitedBy, THE_GM } from "../moves/card-flags.ts";
import { shownState } from "./shown.ts";
import { viewerOf } from "./viewer.ts";

export interface Waiting extends PendingStep {
  message: Card;
  title: Phrase;
}

const CARDS_ON_A_SHEET = 10;
const CARDS_FOR_EACH_OF_THE_PARTY = 5;

/** The cards that may be waiting for each actor, and the same the other way round. Only those listed are replayed. */
const cardsByActor = new Map<string, Set<Card>>();
const actorsByCard = new WeakMap<Card, string[]>();

/** The actors whose lists have changed since the `fourfold.waiting` hook was last called. */
const changed = new Set<string | null>();

function file(card: Card, awaited: string[]): void {
  const before = actorsByCard.get(card) ?? [];
  // The roller of a blind card cannot act on it.
  const mine = card.blind && card.whisper.length && awaited.length ? [THE_GM] : awaited;
  const now = card.system.isReadBy(game.user) ? mine : [];
  if (!before.length && !now.length) return;
  for (const actor of before) if (!now.includes(actor)) cardsByActor.get(actor)?.delete(card);
  for (const actor of now) cardsByActor.set(actor, (cardsByActor.get(actor) ?? new Set<Card>()).add(card));
  actorsByCard.set(card, now);
  // Once for a whole batch, as when the log is loaded or cleared.
  if (!changed.size) {
    queueMicrotask(() => {
      Hooks.callAll("fourfold.waiting", [...changed]);
      changed.clear();
    });
  }
  for (const actor of [...before, ...now]) changed.add(actor === THE_GM ? null : actor);
}

/** For the cards that were there at login. Their flags say whom they wait for, so they need not be replayed. */
export function loadWaiting(cards: Card[]): void {
  for (const card of cards) {
    const awaited = awaitedAsStored(card) ?? awaitedBy(card.system.state);
    file(card, flagsOf(card).unlanded ? [...awaited, THE_GM] : awaited);
  }
}

export function noteWaiting(card: Card): void {
  const record = game.messages.has(card.id) ? shownState(card) : null;
  const hasConditions = !!record && game.user.isGM && pendingConditionsOf(record, viewerOf(card)).length > 0;
  file(card, [...awaitedBy(record), ...(hasConditions ? [THE_GM] : [])]);
}

function isByOneWhoIsOut({ npc = null }: PendingStep): boolean {
  const actor = actorByUuid(npc);
  return !!actor && isOut(actor);
}

/** What is still to be done on the latest cards that wait for an actor, as far as this user may know. */
function latest(actor: string, count: number): { waiting: Waiting[]; more: number } {
  const cards = [...(cardsByActor.get(actor) ?? [])].sort((a, b) => postedAt(a) - postedAt(b));
  const found: Waiting[][] = [];
  while (cards.length && found.length < count) {
    const message = cards.pop()!;
    const record = shownState(message);
    if (!record) continue;
    const viewer = viewerOf(message);
    const all = [...pendingStepsOf(record, viewer), ...pendingConditionsOf(record, viewer)];
    const steps = all.filter((step) => (step.actor ?? THE_GM) === actor && !isByOneWhoIsOut(step));
    if (steps.length) found.push(steps.map((step) => ({ ...step, message, title: titleOf(record, viewer) })));
  }
  return { waiting: found.flat(), more: cards.length };
}

export function waitingOn({ uuid }: Actor.Implementation): Waiting[] {
  return uuid ? latest(uuid, CARDS_ON_A_SHEET).waiting : [];
}

/** For a GM: everyone who is awaited and still exists. `more`, on each one's last line, counts their older cards. */
export function awaitedNames(): (Waiting & { more: number })[] {
  return [...cardsByActor.keys()]
    .filter((actor) => actor === THE_GM || actorByUuid(actor))
    .flatMap((actor) => {
      const { waiting, more } = latest(actor, CARDS_FOR_EACH_OF_THE_PARTY);
      return waiting.map((one) => ({ ...one, more: one === waiting.at(-1) ? more : 0 }));
    });
}
