import * as v from "valibot";
import { outcomeSeen } from "../../../engine/record/context.ts";
import { modifierWords } from "../../../engine/record/modifier.ts";
import { always } from "../../../engine/record/move-parts.ts";
import { idInKey } from "../../../engine/record/move.ts";
import type { Intent, RecordTypes, SeatContext } from "../../../engine/record/rules.ts";
import { textSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { knownModifiers } from "../../../engine/view/modifiers.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { titleOf } from "../../../engine/view/subtitle.ts";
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
}

function trialUuid({ seat, state }: SeatContext<GritRequest>): string | null {
  return state.trial && `${seat.actor}.Item.${state.trial.id}`;
}

/** A seat has one trial: to begin again, even after an undo, is to go back to it if it is still there. */
function earlierTrialId({ record, index }: SeatContext<GritRequest>): string {
  const last = [...record.steps.values()].findLast(({ move }) => move.seat === index && move.kind === "begin");
  return last ? (last.move.data as GritRequest["moves"]["begin"]).id || idInKey(last.key) : "";
}

function beginIntent(context: SeatContext<GritRequest>): Intent<GritRequest> {
  return { kind: "begin", data: { id: earlierTrialId(context) } };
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
        // Again only if the trial is gone, or its keeper was cut off before making it.
        return (
          plays &&
          viewer.uses("grit") &&
          (!trial || (viewer.owns(seat.actor ?? "") && viewer.outcomeOfRecord(trial) === undefined))
        );
      },
      allows: (context, { id }) => id === earlierTrialId(context),
      apply: (_, { id }, key) => ({ trial: { id: id || idInKey(key), move: key } }),
      line: ({ viewer, seat }, _, { move }) =>
        viewer.reader ? phrase("grit.history.begin", { who: move.who, name: seat.name }) : null,
    },
  },
  outcomes: [],
  start: () => ({ trial: null }),
  opening: beginIntent,
  rollKey: () => "",
  outcome(context, viewer) {
    const trial = trialUuid(context);
    return (trial && viewer.outcomeOfRecord(trial)) ?? null;
  },
  consequences: ({ seat, index, state }) =>
    state.trial && seat.actor ? [{ type: "trial", seat: index, slot: 0, target: seat.actor, data: state.trial }] : [],
  nextStep: ({ state }) => (state.trial ? null : { step: phrase("steps.begin") }),
  sentence(context) {
    const outcome = context.knows.reason && outcomeSeen(context);
    if (!outcome) return null;
    const what = titleOf(context.record, context.viewer);
    return { words: phrase(`sentences.grit.${outcome}`, { name: context.seat.name, what }), why: [], dice: [] };
  },
  view(builder) {
    const { knows, state, viewer, standsIn } = builder.context;
    const trial = trialUuid(builder.context);
    builder.subtitle.push(...knownModifiers(builder.context).map((one) => modifierWords({ ...one, ...asLine(one) })));
    builder.offer(phrase("steps.begin"), beginIntent(builder.context), { icon: "mountain", primary: !standsIn });
    if (knows.reason && !state.trial && !viewer.uses("grit")) {
      builder.remarks.push(phrase("session.notInUse", { procedure: phrase("procedures.grit") }));
    }
    if (knows.reason && trial && viewer.outcomeOfRecord(trial) === null) builder.remarks.push(phrase("grit.underWay"));
    return null;
  },
};
