import { seatContext, viewerContext } from "../record/context.ts";
import { RULINGS } from "../record/move.ts";
import type { RecordState, Step } from "../record/rules.ts";
import { holdsSeat, type Viewer } from "../record/viewer.ts";
import { lineOf } from "./history.ts";
import { pendingStepsOf } from "./pending.ts";

function stepsDueFrom(viewer: Viewer, record: RecordState): string[] {
  return pendingStepsOf(record, viewer)
    .filter(({ actor }) => (actor === null ? viewer.gm : !viewer.gm && viewer.owns(actor)))
    .map(({ actor, step }) => `${actor} ${step.key}`);
}

/** Whether a step is on a seat that this player holds, or on one that bears on theirs. */
function touches(viewer: Viewer, { setup }: RecordState, { move }: Step): boolean {
  const isOwn = (index: number): boolean => !setup.asked || move.seat === RULINGS || move.seat === index;
  return viewer.reader && !viewer.gm && setup.seats.some((seat, index) => isOwn(index) && holdsSeat(viewer, seat));
}

/** Whether these new steps leave a viewer something to do, or answer them. A step hidden from them does neither. */
export function isNewsFor(
  viewer: Viewer,
  { before, record, steps }: { before: RecordState; record: RecordState; steps: Step[] },
  postedIt: boolean,
): boolean {
  const seen = steps.filter((step) => lineOf(viewerContext(seatContext(record, step.move.seat), viewer), step));
  if (seen.some((step) => step.move.by !== viewer.id && (postedIt || touches(viewer, record, step)))) return true;
  const alreadyDue = stepsDueFrom(viewer, before);
  return seen.length > 0 && stepsDueFrom(viewer, record).some((step) => !alreadyDue.includes(step));
}
