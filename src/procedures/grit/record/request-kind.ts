import * as v from "valibot";
import { always } from "../../../engine/record/move-parts.ts";
import { idInKey } from "../../../engine/record/move.ts";
import type { RecordTypes } from "../../../engine/record/rules.ts";
import { type NoData, noDataSchema, textSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";

export interface GritRequest extends RecordTypes {
  details: { kind: string };
  /** The UUID that the seat's trial has, or is about to have. */
  state: { trial: string | null };
  moves: { begin: NoData };
}

/** A request for a Test of Grit. Each seat starts a trial of its own, and the card only watches them. */
export const GRIT_REQUEST_RECORD: RecordKind<GritRequest> = {
  id: "grit",
  procedure: "grit",
  details: v.object({ kind: v.optional(textSchema, "") }),
  moves: {
    begin: {
      schema: noDataSchema,
      open: always,
      // Again only if the trial is gone, or its mover was cut off before making it.
      may: ({ plays, state, viewer, seat }) =>
        plays &&
        viewer.uses("grit") &&
        (!state.trial || (viewer.owns(seat.actor ?? "") && viewer.outcomeOfRecord(state.trial) === undefined)),
      // The trial takes the move's id, so one move can never start two.
      apply: ({ seat }, _, key) => ({ trial: `${seat.actor}.Item.${idInKey(key)}` }),
      line: ({ viewer, seat }, _, { move }) =>
        viewer.reader ? phrase("grit.history.begin", { who: move.who, name: seat.name }) : null,
    },
  },
  outcomes: [],
  start: () => ({ trial: null }),
  opening: () => ({ kind: "begin" }),
  rollKey: () => "",
  outcome: ({ state }, viewer) => (state.trial && viewer.outcomeOfRecord(state.trial)) ?? null,
  nextStep: ({ state }) => (state.trial ? null : { step: phrase("steps.begin") }),
  view(builder) {
    const { knows, state, viewer, standsIn } = builder.context;
    builder.offer(phrase("steps.begin"), { kind: "begin" }, { icon: "mountain", primary: !standsIn });
    if (knows.reason && !state.trial && !viewer.uses("grit")) {
      builder.remarks.push(phrase("session.notInUse", { procedure: phrase("procedures.grit") }));
    }
    if (knows.reason && state.trial && viewer.outcomeOfRecord(state.trial) === null)
      builder.remarks.push(phrase("grit.underWay"));
    return null;
  },
};
