import type { Phrase } from "../engine/text/phrase.ts";
import { type PendingStep, pendingStepsOf } from "../engine/view/pending.ts";
import { titleOf } from "../engine/view/subtitle.ts";
import type { Card } from "../models/records.ts";
import { viewerOf } from "./viewer.ts";

export interface Waiting extends PendingStep {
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

/** The actors whose lists have changed since the last word of it. */
const changed = new Set<string | null>();

export function noteWaiting(message: Card, deleted = false): void {
  const record = !deleted && message.system.state;
  const viewer = viewerOf(message);
  const now = record
    ? pendingStepsOf(record, viewer).map((one) => ({ ...one, message, title: titleOf(record, viewer) }))
    : [];
  const before = open.get(message) ?? [];
  if (signature(now) === signature(before)) return;
  for (const { actor } of before) byActor.get(actor)?.delete(message);
  for (const { actor } of now) byActor.set(actor, (byActor.get(actor) ?? new Set<Card>()).add(message));
  open.delete(message);
  if (now.length) open.set(message, now);
  // Once for a whole batch, as when the log is loaded or cleared.
  if (!changed.size) {
    queueMicrotask(() => {
      Hooks.callAll("fourfold.waiting", [...changed]);
      changed.clear();
    });
  }
  for (const { actor } of [...before, ...now]) changed.add(actor);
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
