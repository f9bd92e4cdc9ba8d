import * as v from "valibot";
import { modifierWords } from "../../../engine/record/modifier.ts";
import { always } from "../../../engine/record/move-parts.ts";
import { idInKey } from "../../../engine/record/move.ts";
import type { RecordState, RecordTypes, SeatContext } from "../../../engine/record/rules.ts";
import { textSchema } from "../../../engine/record/schemas.ts";
import { fact } from "../../../engine/record/secrets.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { asLine } from "./state.ts";

export interface BegunTrial {
  /** The id of its item. */
  id: string;
  /** The key of the move that began it. */
  move: string;
}

export interface GritRequest extends RecordTypes {
  details: { kind: string };
  state: { trial: BegunTrial | null };
  /** `id` is the trial's. Blank, it takes the move's own. */
  moves: { begin: { id: string } };
  facts: {
    isUnderWay: boolean;
    /** It has not begun, and cannot: the world no longer uses the procedure. */
    isSwitchedOff: boolean;
  };
}

function trialUuid({ seat, state }: SeatContext<GritRequest>): string | null {
  return state.trial && `${seat.actor}.Item.${state.trial.id}`;
}

/** A seat has one trial: to begin again, even after an undo, is to go back to it if it is still there. */
export function trialIdOn(record: RecordState, index: number): string {
  const last = [...record.steps.values()].findLast(({ move }) => move.seat === index && move.kind === "begin");
  return last ? (last.move.data as GritRequest["moves"]["begin"]).id || idInKey(last.key) : "";
}

/** A request for a Test of Grit. Each seat starts a trial of its own, and the card only watches them. */
export const GRIT_REQUEST_RECORD: RecordKind<GritRequest> = {
  id: "grit",
  procedure: "grit",
  details: v.object({ kind: v.optional(textSchema, "") }),
  moves: {
    begin: {
      schema: v.object({ id: v.optional(textSchema, "") }),
      open: always,
      may(context) {
        const { plays, viewer, seat } = context;
        const trial = trialUuid(context);
        // Again only if the trial has been deleted, and not while it is still to be made.
        return (
          plays &&
          viewer.uses("grit") &&
          (!trial ||
            (viewer.settled && !!seat.actor && viewer.owns(seat.actor) && viewer.outcomeOfRecord(trial) === undefined))
        );
      },
      allows: ({ record, index }, { id }) => id === trialIdOn(record, index),
      apply: (_, { id }, key) => ({ trial: { id: id || idInKey(key), move: key } }),
      knownWith: "name",
      line: "grit.history.begin",
    },
  },
  facts: {
    isUnderWay: fact("reason", (context) => {
      const trial = trialUuid(context);
      return !!trial && context.viewer.outcomeOfRecord(trial) === null;
    }),
    isSwitchedOff: fact("reason", ({ state, viewer }) => !state.trial && !viewer.uses("grit")),
  },
  outcomes: [],
  start: () => ({ trial: null }),
  opening: (context) => ({ kind: "begin", data: { id: trialIdOn(context.record, context.index) } }),
  rollKey: () => "",
  outcome(context, viewer) {
    const trial = trialUuid(context);
    return (trial && viewer.outcomeOfRecord(trial)) ?? null;
  },
  consequences: ({ seat: { actor }, index, state: { trial } }) =>
    trial && actor ? [{ type: "trial", seat: index, slot: 0, target: actor, origin: trial.move, data: trial }] : [],
  nextStep: ({ state }) => (state.trial ? null : { step: phrase("steps.begin") }),
  sentence: ({ reason, outcome, name, title }) =>
    reason && outcome ? { words: phrase(`sentences.grit.${outcome}`, { name, what: title }), why: [], dice: [] } : null,
  view(builder) {
    const { reason, standsIn, facts } = builder.sight;
    builder.subtitle.push(...(reason?.modifiers ?? []).map((one) => modifierWords({ ...one, ...asLine(one) })));
    builder.offerOpening(phrase("steps.begin"), { icon: "mountain", primary: !standsIn });
    if (facts.isSwitchedOff) builder.remarks.push(phrase("session.notInUse", { procedure: phrase("procedures.grit") }));
    if (facts.isUnderWay) builder.remarks.push(phrase("grit.underWay"));
    return null;
  },
};
