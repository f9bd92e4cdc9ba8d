import * as v from "valibot";
import { effectSchema } from "../../../engine/record/effect.ts";
import { listSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { signedOptions } from "../../../engine/view/controls.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { task } from "../../../rules/index.ts";
import { taskChronicleLines } from "./chronicle.ts";
import { taskConditionOffers } from "./conditions.ts";
import { TASK_FACTS } from "./facts.ts";
import { TASK_MOVES } from "./moves.ts";
import { taskSentence } from "./sentence.ts";
import { effectLevelOf, resolvedTestOf, testOf } from "./state.ts";
import { DENIALS, type Task, TASK_SCALES } from "./types.ts";
import { taskView } from "./view.ts";

export const TASK_RECORD: RecordKind<Task> = {
  id: "task",
  procedure: "task",
  details: v.object({
    capped: v.optional(v.boolean(), false),
    denied: v.optional(listSchema(v.picklist(DENIALS), DENIALS.length), () => []),
    effect: v.nullish(effectSchema),
  }),
  moves: TASK_MOVES,
  facts: TASK_FACTS,
  outcomes: ["success", "failure"],
  scales: TASK_SCALES,
  correction: {
    label: phrase("task.modifier"),
    options: ({ details }) => signedOptions(task.MAX_CIRCUMSTANCE + (details.capped ? 0 : task.MAX_ADVANTAGE)),
  },
  concealsDice: true,
  start: () => ({
    proposed: null,
    answer: "",
    test: null,
    offered: false,
    switched: false,
    description: "",
    vetoed: false,
  }),
  opening(_, { modifiers = [], answer = "", how = "test" }) {
    if (how === "ask") return { kind: "propose", data: { modifiers } };
    return how === "automatic"
      ? { kind: "automatic", data: { answer } }
      : { kind: "roll", data: { modifiers, answer }, diceCounts: [2] };
  },
  ownModifiers: ({ state }) => (state.test?.dice ? state.test.modifiers : state.proposed),
  answerIn: ({ answer }) => answer,
  rollKey: (context) => testOf(context)?.key ?? "",
  outcome(context) {
    if (!testOf(context) || context.difficulty === null) return null;
    return resolvedTestOf(context)?.outcome ?? "success";
  },
  score: effectLevelOf,
  nextStep: (context) => (testOf(context) ? null : { step: phrase("steps.roll") }),
  conditionOffers: taskConditionOffers,
  chronicleLines: taskChronicleLines,
  view: taskView,
  sentence: taskSentence,
};
