import { outcomeSeen, seatContext, viewerContext } from "../engine/record/context.ts";
import type { RecordState } from "../engine/record/rules.ts";
import { type RecordDocument, replayOrWarn } from "../models/records.ts";
import { actorByUuid } from "./actors.ts";
import { viewerOf } from "./viewer.ts";

export interface OutcomeEvent {
  /** The card, or the item that holds the record. */
  document: RecordDocument;
  seat: number;
  procedure: string;
  actor: Actor.Implementation | null;
  outcome: string;
}

/** The record as it was before these moves were stored. */
export function stateBefore({ system: { setup, moves } }: RecordDocument, keys: string[]): RecordState | null {
  return replayOrWarn({
    setup,
    moves: Object.fromEntries(Object.entries(moves).filter(([key]) => !keys.includes(key))),
  });
}

/** Tells modules of each outcome that these moves have brought, if this user may know it. */
export function announceOutcomes(document: RecordDocument, keys: string[]): void {
  const record = document.system.state;
  if (!record) return;
  const before = stateBefore(document, keys);
  const viewer = viewerOf(document);
  const { rules } = record;
  for (const seat of record.seats.keys()) {
    const context = viewerContext(seatContext(record, seat), viewer);
    const outcome = outcomeSeen(context);
    const was = before && viewerContext(seatContext(before, seat), viewer);
    const same = was && outcomeSeen(was) === outcome && rules.rollKey(was) === rules.rollKey(context);
    if (!outcome || same) continue;
    const actor = context.knows.rating ? actorByUuid(context.seat.actor) : null;
    Hooks.callAll("fourfold.outcome", { document, seat, procedure: rules.procedure, actor, outcome });
  }
}
