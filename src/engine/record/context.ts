import { RULINGS } from "./move.ts";
import type { Chain, ContestRules, RecordState, RecordTypes, SeatContext, ViewerContext } from "./rules.ts";
import type { Seat } from "./setup.ts";
import { holdsSeat, type Knowledge, STRANGER, type Viewer } from "./viewer.ts";

export function chainOf(record: RecordState, index: number): Chain | undefined {
  return index === RULINGS ? record.rulings : record.seats[index];
}

/** Undefined unless the record is a contest. */
export function contestOf({ rules: { contest }, setup }: RecordState): ContestRules | undefined {
  return contest?.isIn(setup.details) ? contest : undefined;
}

/** The seats of a contest pair off: an attacker, and then whoever answers. */
export function pairAt(index: number): [attacker: number, defender: number] {
  const attacker = index - (index % 2);
  return [attacker, attacker + 1];
}

export function rivalIndexOf(index: number): number {
  const [attacker, defender] = pairAt(index);
  return index === attacker ? defender : attacker;
}

/** The GM's corrected rating, if there is one for this attribute. */
function ratingAt(record: RecordState, index: number, { attribute, rating }: Seat): number {
  const own = record.rulings.state.corrected[index];
  return own && (own.attribute ?? attribute) === attribute ? own.rating : rating;
}

/** For the rulings, `state` is theirs and `seat` is the first. */
export function seatContext<Types extends RecordTypes = RecordTypes>(
  record: RecordState,
  index: number,
): SeatContext<Types> {
  const chain = chainOf(record, index);
  const asked = record.setup.seats[index === RULINGS ? 0 : index];
  if (!chain || !asked) throw new RangeError(`No seat ${index}`);
  const answer = index !== RULINGS && record.rules.answerIn?.(chain.state);
  const seat = answer ? { ...asked, ...asked.answers?.find(({ attribute }) => attribute === answer) } : asked;
  const { corrected, difficulty } = record.rulings.state;
  const own = corrected[index];
  const { against, opponent } = asked.opposition ?? record.setup;
  return {
    record,
    index,
    seat,
    details: record.setup.details,
    state: chain.state,
    rating: ratingAt(record, index, seat),
    difficulty: own?.difficulty === undefined ? difficulty : own.difficulty,
    against,
    opponent,
    option: own?.option ?? "",
    skipped: chain.standing.at(-1)?.move.kind === "skip",
  };
}

/** The seat as it would be if its roller answered with this attribute. */
export function answeringWith<Context extends SeatContext>(context: Context, attribute: string): Context {
  const answer = context.seat.answers?.find((one) => one.attribute === attribute);
  if (!answer || attribute === context.seat.attribute) return context;
  const seat = { ...context.seat, ...answer };
  return { ...context, seat, rating: ratingAt(context.record, context.index, seat) };
}

export function seatContexts(record: RecordState): SeatContext[] {
  return record.seats.map((_, index) => seatContext(record, index));
}

function knowledgeOf({ record, seat, difficulty }: SeatContext, viewer: Viewer): Knowledge {
  const { conceal, revealed } = record.rulings.state;
  const level = !viewer.reader ? "hidden" : viewer.gm ? "nothing" : conceal;
  const concealed = (seat.concealed || !!seat.unseen) && revealed !== "all" && !holdsSeat(viewer, seat);
  const reason = level === "nothing" || level === "difficulty";
  return {
    name: viewer.reader,
    reason,
    rating: reason && !concealed,
    difficulty: level === "nothing" || (reason && difficulty === null),
    dice: record.rules.concealsDice ? reason && !concealed : reason || level === "reason",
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

/** Whether this viewer may be told what the conditions and Effects of a seat, or of its opponent, are called. */
export function knowsNamesOn({ viewer, seat, opponent }: ViewerContext, whose: "seat" | "opponent" = "seat"): boolean {
  return whose === "seat" ? !seat.unseen || holdsSeat(viewer, seat) : !opponent?.unseen || viewer.gm;
}

/** The outcome that the GM has ruled for this seat, or for the other seat of a contest. */
export function overruling(context: SeatContext): string | null {
  const { record, index } = context;
  const { rules, rulings } = record;
  const ruledOn = (seat: number): string | null => {
    const ruling = rulings.state.overruled[seat];
    // The given context is used as it is, since it may be that of an earlier attempt.
    const ruled = seat === index ? context : seatContext(record, seat);
    return ruling && ruling.rollKey === rules.rollKey(ruled) ? ruling.outcome : null;
  };
  const contest = contestOf(record);
  const rivals = contest ? ruledOn(rivalIndexOf(index)) : null;
  return ruledOn(index) ?? (rivals && contest?.oppositeOf(rivals)) ?? null;
}

/** The GM's overruling, or else the rules' outcome. It is not checked that the viewer may know it. */
export function finalOutcome(context: SeatContext, viewer: Viewer = STRANGER): string | null {
  return overruling(context) ?? context.record.rules.outcome(context, viewer);
}

/** The outcome if this viewer may know it. */
export function outcomeSeen(context: ViewerContext): string | null {
  return context.knows.outcome ? finalOutcome(context, context.viewer) : null;
}
