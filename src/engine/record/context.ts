import { RULINGS } from "./move.ts";
import type { Chain, RecordState, RecordTypes, SeatContext, ViewerContext } from "./rules.ts";
import { holdsSeat, type Knowledge, type Viewer } from "./viewer.ts";

export function chainOf(record: RecordState, index: number): Chain | undefined {
  return index === RULINGS ? record.rulings : record.seats[index];
}

/** The context of the rulings borrows the first seat. */
export function seatContext<Types extends RecordTypes = RecordTypes>(
  record: RecordState,
  index: number,
): SeatContext<Types> {
  const chain = chainOf(record, index);
  const seat = record.setup.seats[index === RULINGS ? 0 : index];
  if (!chain || !seat) throw new RangeError(`No seat ${index}`);
  const { corrected, difficulty } = record.rulings.state;
  return {
    record,
    index,
    seat,
    details: record.setup.details,
    state: chain.state,
    rating: corrected[index]?.rating ?? seat.rating,
    difficulty,
    option: corrected[index]?.option ?? "",
    skipped: chain.standing.at(-1)?.move.kind === "skip",
  };
}

export function seatContexts(record: RecordState): SeatContext[] {
  return record.seats.map((_, index) => seatContext(record, index));
}

function knowledgeOf({ record, seat, difficulty }: SeatContext, viewer: Viewer): Knowledge {
  const { conceal, revealed } = record.rulings.state;
  const level = !viewer.reader ? "hidden" : viewer.gm ? "nothing" : conceal;
  const veiled = seat.veiled && revealed !== "all" && !holdsSeat(viewer, seat);
  const reason = level === "nothing" || level === "difficulty";
  return {
    name: viewer.reader || revealed !== null,
    reason,
    rating: reason && !veiled,
    difficulty: level === "nothing" || (reason && difficulty === null),
    dice: (reason || level === "reason") && !(veiled && record.rules.veilsDice),
    outcome: reason || revealed !== null,
  };
}

export function viewerContext<Types extends RecordTypes>(
  context: SeatContext<Types>,
  viewer: Viewer,
): ViewerContext<Types> {
  const { seat } = context;
  return {
    ...context,
    viewer,
    knows: knowledgeOf(context, viewer),
    plays: viewer.reader && holdsSeat(viewer, seat),
    standsIn: viewer.gm && seat.player && seat.user !== viewer.id,
  };
}

export function overruling(context: SeatContext): string | null {
  const ruling = context.record.rulings.state.overruled[context.index];
  return ruling?.rollKey === context.record.rules.rollKey(context) ? ruling.outcome : null;
}

/** The outcome if this viewer may know it. */
export function outcomeSeen(context: ViewerContext): string | null {
  if (!context.knows.outcome) return null;
  return overruling(context) ?? context.record.rules.outcome(context, context.viewer);
}

/** Whether any seat but `except` has built on the card since the step at `order`. */
export function spentSince(record: RecordState, order: number, except = RULINGS): boolean {
  const { rules } = record;
  if (!rules.spentSince) return false;
  return seatContexts(record).some((context) => context.index !== except && rules.spentSince?.(context, order, except));
}

export function hasAnySeatSpent(record: RecordState): boolean {
  return spentSince(record, -Infinity);
}
