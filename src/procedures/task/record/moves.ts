import * as v from "valibot";
import { answeringWith } from "../../../engine/record/context.ts";
import { modifiersSchema } from "../../../engine/record/modifier.ts";
import { byGM, hasWords, offersAnswer, ROLL_LINE } from "../../../engine/record/move-parts.ts";
import { ROLL_MOVE, rollEntries } from "../../../engine/record/roll-move.ts";
import type { MoveRules } from "../../../engine/record/rules.ts";
import { diceSchema, noDataSchema, textSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { task } from "../../../rules/index.ts";
import { allowsAutomatic, extraordinaryOf, knowsExtraordinary, testOf } from "./state.ts";
import type { Task, TaskContext } from "./types.ts";

const taskModifiersSchema = v.pipe(
  modifiersSchema,
  v.everyItem(({ value, source }) => source !== "advantage" || Math.abs(value) <= task.MAX_ADVANTAGE),
);

function awaitsDescription(context: TaskContext): boolean {
  return !!extraordinaryOf(context) && !context.state.description;
}

export const TASK_MOVES: MoveRules<Task> = {
  roll: {
    ...ROLL_MOVE,
    schema: v.object({ ...rollEntries, dice: diceSchema(1, { min: 2, max: 2 }, 10), modifiers: taskModifiersSchema }),
    open: (context) => !testOf(context),
    apply: ({ state }, { dice, modifiers, answer }, key) => ({
      ...state,
      answer,
      offered: false,
      test: { key, dice: dice.flat(), modifiers },
    }),
  },

  propose: {
    schema: v.object({ modifiers: taskModifiersSchema }),
    open: ({ record, index }) => record.seats[index]?.length === 0,
    may: ({ seat, viewer }) => seat.user === viewer.id,
    apply: ({ state }, { modifiers }) => ({ ...state, proposed: modifiers }),
    knownWith: "name",
    line: "task.history.propose",
  },

  automatic: {
    schema: v.object({ answer: rollEntries.answer }),
    open: (context) => !testOf(context) && allowsAutomatic(context),
    may: ({ plays, knows, state }) => plays && (knows.difficulty || state.offered),
    allows: (context, { answer = "" }) =>
      offersAnswer(context, { answer }) && allowsAutomatic(answeringWith(context, answer)),
    apply: ({ state }, { answer = "" }, key) => ({
      ...state,
      answer,
      offered: false,
      test: { key, dice: null, modifiers: [] },
    }),
    // With no dice the Effect Level is the Ability Level, which a concealed seat keeps back.
    knownWith: "dice",
    line: "task.history.automatic",
    bareLine: ROLL_LINE,
    playerCanUndo: ({ knows }) => knows.difficulty,
  },

  offer: {
    schema: noDataSchema,
    open: (context) =>
      !context.state.offered && (testOf(context) ? !!extraordinaryOf(context) : allowsAutomatic(context)),
    may: byGM,
    apply: ({ state }) => ({ ...state, offered: true }),
    knownWith: "reason",
    line: ({ who, before }) => phrase(before.test?.dice ? "task.history.announce" : "task.history.offer", { who }),
  },

  switch: {
    schema: noDataSchema,
    open: awaitsDescription,
    may: byGM,
    apply: ({ state }) => ({ ...state, switched: !state.switched, vetoed: false }),
    knownWith: knowsExtraordinary,
    line: "task.history.switch",
  },

  describe: {
    schema: v.object({ words: textSchema }),
    open: awaitsDescription,
    may: (context) => byGM(context) || (context.plays && extraordinaryOf(context)?.describer === "player"),
    allows: hasWords,
    apply: ({ state }, { words }) => ({ ...state, description: words }),
    knownWith: knowsExtraordinary,
    line: ({ who, data }) => phrase("task.history.describe", { who, words: data.words }),
    playerCanUndo: knowsExtraordinary,
  },

  veto: {
    schema: noDataSchema,
    open: (context) => extraordinaryOf(context)?.describer === "player",
    may: byGM,
    apply: ({ state }) => ({ ...state, description: "", vetoed: true }),
    knownWith: knowsExtraordinary,
    line: "task.history.veto",
  },
};
