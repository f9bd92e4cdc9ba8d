import * as v from "valibot";
import { phrase, signed, verbatim } from "../../../engine/text/phrase.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { task } from "../../../rules/index.ts";
import { TASK_MOVES } from "./moves.ts";
import { effectLevelOf, isWithinAbility, resolvedTestOf } from "./state.ts";
import { type Task, TASK_SCALES } from "./types.ts";
import { taskView } from "./view.ts";

export const TASK_RECORD: RecordKind<Task> = {
  id: "task",
  procedure: "task",
  details: v.object({ capped: v.optional(v.boolean(), false) }),
  moves: TASK_MOVES,
  outcomes: ["success", "failure"],
  scales: TASK_SCALES,
  correction: {
    label: phrase("task.modifier"),
    options({ details }) {
      const most = task.MAX_CIRCUMSTANCE + (details.capped ? 0 : task.MAX_ADVANTAGE);
      const values = Array.from({ length: 2 * most + 1 }, (_, index) => most - index);
      return values.map((value) => ({ value: String(value), label: verbatim(signed(value)) }));
    },
  },
  veilsDice: true,
  start: () => ({ test: null, offered: false, switched: false, description: "", vetoed: false }),
  opening(_, { modifiers = [], how = "test" }) {
    if (how === "ask") return null;
    return how === "automatic" ? { kind: "automatic" } : { kind: "roll", data: { modifiers }, diceCounts: [2] };
  },
  rollKey: ({ state }) => state.test?.key ?? "",
  outcome(context) {
    if (!context.state.test || context.difficulty === null) return null;
    return resolvedTestOf(context)?.outcome ?? (isWithinAbility(context) ? "success" : "failure");
  },
  score: effectLevelOf,
  nextStep: ({ state }) => (state.test ? null : { step: phrase("steps.roll") }),
  view: taskView,
};
