import { isCard, type RecordDocument, stateOf } from "../models/record-models.ts";
import { glanceAt, outcomeSeen, placeOf, placesOf } from "../play/place.ts";
import type { State } from "../play/procedure.ts";
import { replay } from "../play/replay.ts";
import { actorAt } from "./cast.ts";
import { seesTrial, viewerOf } from "./viewer.ts";

export interface OutcomeEvent {
  /** The card, or the trial item. */
  document: RecordDocument;
  seat: number;
  procedure: string;
  actor: Actor.Implementation | null;
  outcome: string;
}

/** The record as it was before these moves were stored. */
export function stateBefore({ system: { setup, moves } }: RecordDocument, keys: string[]): State | null {
  return replay({ setup, moves: Object.fromEntries(Object.entries(moves).filter(([key]) => !keys.includes(key))) });
}

/** Tells modules of each outcome that these moves have brought, if this user may know it. */
export function announceOutcomes(document: RecordDocument, keys: string[]): void {
  const state = stateOf(document.system);
  if (!state || !(isCard(document) || seesTrial(document, game.user))) return;
  const before = stateBefore(document, keys);
  const viewer = viewerOf(document);
  const { procedure, setup } = state;
  for (const place of placesOf(state)) {
    const glance = glanceAt(place, viewer);
    const outcome = outcomeSeen(glance);
    const was = before && glanceAt(placeOf(before, place.index), viewer);
    const same = was && outcomeSeen(was) === outcome && procedure.thrown(was) === procedure.thrown(place);
    if (!outcome || same) continue;
    const actor = glance.sight.rating ? actorAt(place.seat.actor) : null;
    Hooks.callAll("fourfold.outcome", {
      document,
      seat: place.index,
      procedure: isCard(document) ? setup.kind : "grit",
      actor,
      outcome,
    });
  }
}
