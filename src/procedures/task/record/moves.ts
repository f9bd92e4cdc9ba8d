import * as v from "valibot";
import { answeringWith } from "../../../engine/record/context.ts";
import { modifiersSchema } from "../../../engine/record/modifier.ts";
import { byGM, byPlayer, diceInData, hasWords, offersAnswer, rollLine } from "../../../engine/record/move-parts.ts";
import type { MoveRule, MoveRules } from "../../../engine/record/rules.ts";
import { diceSchema, noDataSchema, textSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { task } from "../../../rules/index.ts";
import { allowsAutomatic, extraordinaryOf, knowsExtraordinary, testOf } from "./state.ts";
import type { Task, TaskContext } from "./types.ts";

const taskModifiersSchema = v.pipe(
  modifiersSchema,
  v.everyItem(({ value, source }) => source !== "advantage" || Math.abs(value) <= task.MAX_ADVANTAGE),
);

function lineAboutExtraordinary(key: string): MoveRule<Task, { words?: string }>["line"] {
  return (context, { words = "" }, { move }) =>
    knowsExtraordinary(context) ? phrase(key, { who: move.who, words }) : null;
}

function awaitsDescription(context: TaskContext): boolean {
  return !!extraordinaryOf(context) && !context.state.description;
}

export const TASK_MOVES: MoveRules<Task> = {
  roll: {
    schema: v.object({
      dice: diceSchema(1, { min: 2, max: 2 }, 10),
      modifiers: taskModifiersSchema,
      answer: v.optional(textSchema, ""),
    }),
    open: (context) => !testOf(context),
    may: byPlayer,
    allows: offersAnswer,
    apply: ({ state }, { dice, modifiers, answer }, key) => ({
      ...state,
      answer,
      offered: false,
      test: { key, dice: dice.flat(), modifiers },
    }),
    dice: diceInData,
    line: rollLine,
  },

  propose: {
    schema: v.object({ modifiers: taskModifiersSchema }),
    open: ({ record, index }) => record.seats[index]?.length === 0,
    may: ({ seat, viewer }) => seat.user === viewer.id,
    apply: ({ state }, { modifiers }) => ({ ...state, proposed: modifiers }),
    line: ({ viewer }, _, { move }) => (viewer.reader ? phrase("task.history.propose", { who: move.who }) : null),
  },

  automatic: {
    schema: v.object({ answer: v.optional(textSchema, "") }),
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
    // With no dice the Effect Level is the Ability Level, which a veiled seat keeps back.
    line: (context, data, step) =>
      context.knows.dice
        ? phrase("task.history.automatic", { who: step.move.who, name: context.seat.name })
        : rollLine(context, data, step),
    playerCanUndo: ({ knows }) => knows.difficulty,
  },

  offer: {
    schema: noDataSchema,
    open: (context) =>
      !context.state.offered && (testOf(context) ? !!extraordinaryOf(context) : allowsAutomatic(context)),
    may: byGM,
    apply: ({ state }) => ({ ...state, offered: true }),
    line: ({ knows }, _, { move, before }) =>
      knows.reason
        ? phrase(before.test?.dice ? "task.history.announce" : "task.history.offer", { who: move.who })
        : null,
  },

  switch: {
    schema: noDataSchema,
    open: awaitsDescription,
    may: byGM,
    apply: ({ state }) => ({ ...state, switched: !state.switched, vetoed: false }),
    line: lineAboutExtraordinary("task.history.switch"),
  },

  describe: {
    schema: v.object({ words: textSchema }),
    open: awaitsDescription,
    may: (context) =>
      byGM(context) ||
      (context.plays && knowsExtraordinary(context) && extraordinaryOf(context)?.describer === "player"),
    allows: hasWords,
    apply: ({ state }, { words }) => ({ ...state, description: words }),
    line: lineAboutExtraordinary("task.history.describe"),
    playerCanUndo: knowsExtraordinary,
  },

  veto: {
    schema: noDataSchema,
    open: (context) => extraordinaryOf(context)?.describer === "player",
    may: byGM,
    apply: ({ state }) => ({ ...state, description: "", vetoed: true }),
    line: lineAboutExtraordinary("task.history.veto"),
  },
};
