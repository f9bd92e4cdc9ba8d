import { STRANGER, type Viewer } from "./concealment.ts";
import { type Phrase, phrase, verbatim } from "./phrase.ts";
import { glanceAt, placeOf, placesOf } from "./place.ts";
import type { Glance, State } from "./procedure.ts";

export interface Awaited {
  /** The UUID of the actor whose player is to act; null when it is the GM. */
  actor: string | null;
  name: string | Phrase;
  step: Phrase;
}

/** Who is to act on a seat, as far as this viewer may know. */
export function awaitedAt(glance: Glance): Awaited | null {
  const { state, seat, viewer, sight } = glance;
  const awaiting = viewer.reader && !glance.skipped && state.procedure.awaiting(glance);
  if (!awaiting || (awaiting.gm && viewer.alone)) return null;
  const rolled = state.procedure.thrown(glance) !== "";
  // What is left to do after a roll depends on the dice.
  if ((rolled || awaiting.gm) && !sight.dice) return null;
  const playerSees = glanceAt(glance, { ...STRANGER, owns: () => true }).sight.dice;
  const gm = awaiting.gm || !seat.player || viewer.blind || (rolled && !playerSees);
  return { actor: gm ? null : seat.actor, name: gm ? phrase("card.gm") : seat.name, step: awaiting.step };
}

export function awaitedOn(state: State, viewer: Viewer): Awaited[] {
  return placesOf(state).flatMap((place) => awaitedAt(glanceAt(place, viewer)) ?? []);
}

/** What was attempted, as far as this viewer may know. */
export function titleOf(state: State, viewer: Viewer): Phrase {
  const { kind, title } = state.setup;
  const { sight, seat } = glanceAt(placeOf(state, 0), viewer);
  if (!sight.name) return phrase(state.procedure.stub ? "card.hiddenCasting" : "card.hidden");
  const words = sight.reason && (title || seat.attribute);
  return words ? verbatim(words) : phrase(`procedures.${kind}`);
}
