import { type Card, isCard, stateOf } from "../models/record-models.ts";
import { type Awaited, awaitedOn, titleOf } from "../play/awaited.ts";
import type { Phrase } from "../play/phrase.ts";
import { viewerOf } from "./viewer.ts";

export interface Waiting extends Awaited {
  message: Card;
  title: Phrase;
}

const SHOWN = 10;

/** What is still to be done on each card, as far as this user may know; and the same by actor. Oldest first. */
const open = new Map<Card, Waiting[]>();
const byActor = new Map<string | null, Set<Card>>();

function signature(waiting: Waiting[]): string {
  return JSON.stringify(waiting.map(({ actor, step, title }) => [actor, step, title]));
}

/** Whether anything changed. */
function index(message: Card, deleted: boolean): boolean {
  const state = !deleted && stateOf(message.system);
  const viewer = viewerOf(message);
  const now = state ? awaitedOn(state, viewer).map((one) => ({ ...one, message, title: titleOf(state, viewer) })) : [];
  const before = open.get(message) ?? [];
  if (signature(now) === signature(before)) return false;
  for (const { actor } of before) byActor.get(actor)?.delete(message);
  for (const { actor } of now) byActor.set(actor, (byActor.get(actor) ?? new Set<Card>()).add(message));
  open.delete(message);
  if (now.length) open.set(message, now);
  return true;
}

export function noteWaiting(message: Card, deleted = false): void {
  if (index(message, deleted)) Hooks.callAll("fourfold.waiting");
}

/** The one pass over the chat log. */
export function indexWaiting(): void {
  for (const message of game.messages) if (isCard(message)) index(message, false);
  Hooks.callAll("fourfold.waiting");
}

function latest(cards: Iterable<Card>): Waiting[] {
  return [...cards]
    .slice(-SHOWN)
    .reverse()
    .flatMap((card) => open.get(card) ?? []);
}

export function waitingOn({ uuid }: Actor.Implementation): Waiting[] {
  return latest(byActor.get(uuid) ?? []).filter(({ actor }) => actor === uuid);
}

export function awaitedNames(): Waiting[] {
  return latest(open.keys());
}
