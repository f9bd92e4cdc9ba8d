import { holds, sightOf, type Viewer } from "./concealment.ts";
import type { Chain, Glance, Place, State } from "./procedure.ts";
import { RULINGS } from "./record.ts";
import type { Kind, Terms } from "./terms.ts";

export function chainOf(state: State, index: number): Chain | undefined {
  return index === RULINGS ? state.rulings : state.seats[index];
}

/** The place of the rulings borrows the first seat. */
export function placeOf<K extends Kind, Now = unknown>(state: State, index: number): Place<K, Now> {
  const chain = chainOf(state, index);
  const seat = state.setup.seats[Math.max(index, 0)];
  if (!chain || !seat) throw new RangeError(`No seat ${index}`);
  const { corrected, difficulty } = state.rulings.now;
  return {
    state,
    index,
    seat,
    terms: state.setup.terms as Terms[K],
    now: chain.now as Now,
    rating: corrected[index]?.rating ?? seat.rating,
    difficulty,
    option: corrected[index]?.option ?? "",
    skipped: chain.standing.at(-1)?.move.kind === "skip",
  };
}

export function placesOf(state: State): Place[] {
  return state.seats.map((_, index) => placeOf(state, index));
}

export function glanceAt<K extends Kind, Now>(place: Place<K, Now>, viewer: Viewer): Glance<K, Now> {
  const { seat } = place;
  const proxy = viewer.gm && seat.player && seat.user !== viewer.id;
  return { ...place, viewer, sight: sightOf(place, viewer), plays: viewer.reader && holds(viewer, seat), proxy };
}

export function overruling(place: Place): string | null {
  const ruling = place.state.rulings.now.overruled[place.index];
  return ruling?.thrown === place.state.procedure.thrown(place) ? ruling.outcome : null;
}

/** The outcome if this viewer may know it. */
export function outcomeSeen(glance: Glance): string | null {
  if (!glance.sight.outcome) return null;
  return overruling(glance) ?? glance.state.procedure.outcome(glance, glance.viewer);
}

/** Whether any seat but `except` has built on the card since the step at `order`. */
export function spentSince(state: State, order: number, except = RULINGS): boolean {
  const { procedure } = state;
  if (!procedure.spentSince) return false;
  return placesOf(state).some((place) => place.index !== except && procedure.spentSince?.(place, order, except));
}
