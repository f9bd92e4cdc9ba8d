import { dequal } from "dequal";
import { mayKeep, offersOf } from "../record/conditions.ts";
import { predatesConsequences } from "../record/consequences.ts";
import { seatContexts, viewerContext } from "../record/context.ts";
import type { RecordState, ViewerContext } from "../record/rules.ts";
import { STRANGER, type Viewer } from "../record/viewer.ts";
import { type Phrase, phrase } from "../text/phrase.ts";

export interface PendingStep {
  /** The UUID of the actor whose player is to act; null when it is the GM. */
  actor: string | null;
  name: string | Phrase;
  step: Phrase;
  /** For a GM: the UUID of the NPC whose own step it is, whoever takes it. */
  npc?: string | null;
}

/** A seat whose character was deleted before they rolled. */
export function isAbandoned(context: ViewerContext): boolean {
  const { seat, viewer, record, index } = context;
  return seat.player && viewer.presenceOf(seat.actor) === "deleted" && !record.seats[index]?.standing.length;
}

/** Who is to act on a seat, as far as this viewer may know. */
export function pendingStepOf(context: ViewerContext): PendingStep | null {
  const { record, seat, viewer, knows } = context;
  const next = viewer.reader && !context.skipped && record.rules.nextStep(context);
  if (!next || (next.gm && viewer.noGmReads)) return null;
  const rolled = record.rules.rollKey(context) !== "";
  // What is left to do after a roll depends on the dice.
  if ((rolled || next.gm) && !knows.dice) return null;
  const playerSeesDice = viewerContext(context, { ...STRANGER, owns: () => true }).knows.dice;
  const played = seat.player || (seat.actor !== null && viewer.hasPlayer(seat.actor));
  const gm = next.gm || !played || viewer.blind || (rolled && !playerSeesDice);
  if (!gm && viewer.presenceOf(seat.actor) === "deleted") return null;
  // A GM's steps are listed away from their seats, so each says whose it is.
  const gmName = viewer.gm && record.seats.length > 1 ? phrase("card.gmFor", { name: seat.name }) : phrase("card.gm");
  return {
    actor: gm ? null : seat.actor,
    name: gm ? gmName : seat.name,
    step: next.step,
    ...(viewer.gm && !seat.player && !next.gm && { npc: seat.actor }),
  };
}

/** An attacker has a seat for each target, but a step that is due on several of them is listed once. */
export function pendingStepsOf(record: RecordState, viewer: Viewer): PendingStep[] {
  const steps = seatContexts(record).flatMap((context) => pendingStepOf(viewerContext(context, viewer)) ?? []);
  return steps.filter((step, index) => steps.findIndex((other) => dequal(other, step)) === index);
}

/** The conditions that only a GM's Apply can land: those of a hidden outcome, and those that could not land by themselves. */
export function pendingConditionsOf(record: RecordState, viewer: Viewer): PendingStep[] {
  if (!viewer.gm || predatesConsequences(record)) return [];
  return seatContexts(record).flatMap((seat) => {
    const context = viewerContext(seat, viewer);
    return offersOf(context)
      .filter((offer) => offer.landsIn !== undefined && offer.concerns.length > 0 && mayKeep(context, offer))
      .map(({ name }) => ({ actor: null, name: phrase("card.gm"), step: phrase("conditionOffers.toApply", { name }) }));
  });
}
