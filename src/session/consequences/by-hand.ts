/** A user's deletion or edit of a consequence is noted on its actor, since they may not be able to write to its card. */
import { fixedId } from "../../engine/fixed-id.ts";
import { despiteRaces } from "../../host/races.ts";
import { flagsOf } from "../../models/flags.ts";

/** A document that a record has made on an actor. Before format 3 it had no `origin`. */
export interface Made {
  id: string;
  origin?: string;
  /** Its dice were rolled in format 3 or later, so an older note, which has no origin, is not about it. */
  isRecent?: boolean;
}

function keyOf({ id, origin }: Made): string {
  return origin === undefined ? id : `${id}-${fixedId(origin)}`;
}

function noteOn(actor: Actor.Implementation, made: Made): boolean | string {
  const { removed = {} } = flagsOf(actor);
  return removed[keyOf(made)] ?? (!made.isRecent && (removed[made.id] ?? false));
}

export function wasDeletedByHand(actor: Actor.Implementation, made: Made): boolean {
  return noteOn(actor, made) === true;
}

/** Called before the deletion, so that nobody ever finds one missing with no note of why. */
export async function noteDeletedByHand(actor: Actor.Implementation, all: Made[]): Promise<void> {
  const removed = Object.fromEntries(all.map((made) => [keyOf(made), true]));
  if (all.length) await despiteRaces(() => actor.update({ flags: { fourfold: { removed } } }, { render: false }));
}

/** The JSON of one that had been edited when it was taken back; blank for none. */
export function editedCopy(actor: Actor.Implementation, made: Made): string {
  const note = noteOn(actor, made);
  return typeof note === "string" ? note : "";
}

export function keepEditedCopy(
  actor: Actor.Implementation,
  made: Made,
  json: string,
  options: object,
): Promise<unknown> {
  return actor.update({ flags: { fourfold: { removed: { [keyOf(made)]: json } } } }, options);
}
