import { outcomeSeen, seatContext, viewerContext } from "../../engine/record/context.ts";
import { holdsSeat } from "../../engine/record/viewer.ts";
import type { RecordDocument } from "../../models/records.ts";
import { actorByUuid } from "../actors/actors.ts";
import type { RecordChange } from "./changes.ts";
import { isDisguised } from "../actors/names.ts";
import { viewerOf } from "./viewer.ts";

export interface OutcomeEvent {
  /** The card, or the item that holds the record. */
  document: RecordDocument;
  seat: number;
  procedure: string;
  actor: Actor.Implementation | null;
  outcome: string;
}

/** Tells modules of each outcome that a change has brought or revealed, if this user may know it. */
export function announceOutcomes({ document, record, before, wasReader }: RecordChange): void {
  if (!record) return;
  const viewer = viewerOf(document);
  const { rules } = record;
  for (const seat of record.seats.keys()) {
    const context = viewerContext(seatContext(record, seat), viewer);
    const outcome = outcomeSeen(context);
    const was = before?.seats[seat] && viewerContext(seatContext(before, seat), { ...viewer, reader: wasReader });
    const same = was && outcomeSeen(was) === outcome && rules.rollKey(was) === rules.rollKey(context);
    if (!outcome || same) continue;
    const isKnown = context.knows.rating && (holdsSeat(viewer, context.seat) || !isDisguised(context.seat));
    const actor = isKnown ? actorByUuid(context.seat.actor) : null;
    Hooks.callAll("fourfold.outcome", { document, seat, procedure: rules.procedure, actor, outcome });
  }
}
