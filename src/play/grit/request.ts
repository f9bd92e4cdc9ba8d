import { phrase } from "../phrase.ts";
import { always, type Procedure, ruleMaker } from "../procedure.ts";
import { fields, nothing, text } from "../shape.ts";

export interface GritSeat {
  /** The UUID that the seat's trial has, or is about to have. */
  trial: string | null;
}

/** A request for a Test of Grit. Each seat starts a trial of its own, and the card only watches them. */
export const GRIT: Procedure<"grit", GritSeat> = {
  terms: fields({ kind: text }),
  moves: {
    begin: ruleMaker<"grit", GritSeat>()(nothing, {
      open: always,
      // Again only if the trial is gone, or its mover was cut off before making it.
      may: ({ plays, now, viewer, seat }) =>
        plays && (!now.trial || (viewer.owns(seat.actor ?? "") && viewer.trialOutcome(now.trial) === undefined)),
      // The trial takes the move's id, so one move can never start two.
      apply: ({ seat }, _, key) => ({ trial: `${seat.actor}.Item.${key.split("-").at(-1)}` }),
      line: ({ viewer, seat }, _, { move }) =>
        viewer.reader ? phrase("grit.history.begin", { who: move.who, name: seat.name }) : null,
    }),
  },
  outcomes: [],
  start: () => ({ trial: null }),
  opening: () => ({ kind: "begin" }),
  thrown: () => "",
  outcome: ({ now }, viewer) => (now.trial && viewer.trialOutcome(now.trial)) ?? null,
  awaiting: ({ now }) => (now.trial ? null : { step: phrase("steps.begin") }),
  view(scene) {
    const { at } = scene;
    scene.offer(phrase("steps.begin"), { kind: "begin" }, { icon: "mountain", primary: !at.proxy });
    if (at.sight.reason && at.now.trial && at.viewer.trialOutcome(at.now.trial) === null)
      scene.remarks.push(phrase("grit.underWay"));
    return null;
  },
};
