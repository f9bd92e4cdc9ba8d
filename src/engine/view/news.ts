import { dequal } from "dequal";
import { seatContext, viewerContext } from "../record/context.ts";
import { RULINGS } from "../record/move.ts";
import type { RecordState, Step } from "../record/rules.ts";
import { holdsSeat, type Viewer } from "../record/viewer.ts";
import { lineOf } from "./history.ts";
import { type PendingStep, pendingStepsOf } from "./pending.ts";

interface Change {
  /** Null for a record that has just been made. */
  before: RecordState | null;
  record: RecordState;
  steps: Step[];
}

function stepsDueFrom(viewer: Viewer, record: RecordState): PendingStep[] {
  // A character with no player is the GM's to roll.
  const isOwn = ({ actor }: PendingStep): boolean =>
    viewer.gm ? actor === null || !viewer.hasPlayer(actor) : actor !== null && viewer.owns(actor);
  return pendingStepsOf(record, viewer).filter(isOwn);
}

function stepsSeenBy(viewer: Viewer, { record, steps }: Change): Step[] {
  return steps.filter((step) => lineOf(viewerContext(seatContext(record, step.move.seat), viewer), step));
}

/** What a change has given a viewer to do. A step that is hidden from them gives them nothing. */
export function newStepsFor(viewer: Viewer, change: Change): PendingStep[] {
  const { before, record } = change;
  if (before && !stepsSeenBy(viewer, change).length) return [];
  const earlier = before ? stepsDueFrom(viewer, before) : [];
  return stepsDueFrom(viewer, record).filter((step) => !earlier.some((due) => dequal(due, step)));
}

/** Whether a step is on a seat that this player holds, or on one that bears on theirs. */
function touches(viewer: Viewer, { setup }: RecordState, { move }: Step): boolean {
  const isOwn = (index: number): boolean => !setup.asked || move.seat === RULINGS || move.seat === index;
  return viewer.reader && !viewer.gm && setup.seats.some((seat, index) => isOwn(index) && holdsSeat(viewer, seat));
}

/** Whether these new steps leave a viewer something to do, or answer them. A step hidden from them does neither. */
export function isNewsFor(viewer: Viewer, change: Change, postedIt: boolean): boolean {
  const answers = (step: Step): boolean =>
    step.move.by !== viewer.id && (postedIt || touches(viewer, change.record, step));
  return stepsSeenBy(viewer, change).some(answers) || newStepsFor(viewer, change).length > 0;
}
