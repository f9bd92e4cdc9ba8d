import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import { outcomeSeen } from "../../../engine/record/context.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { OUTCOME_STYLES } from "../../../engine/view/outcomes.ts";
import { extraordinaryOf, knowsExtraordinary } from "./state.ts";
import type { Task } from "./types.ts";

export function taskChronicleLines(context: ViewerContext<Task>): ChronicleLine[] {
  const found = knowsExtraordinary(context) && extraordinaryOf(context);
  if (!found) return [];
  const { seat, state } = context;
  const outcome = outcomeSeen(context);
  const what = phrase(`task.extraordinary.${found.cause}`);
  return [
    {
      slot: 0,
      actor: seat.actor,
      kind: "extraordinary",
      heading: outcome ? phrase("chronicle.withOutcome", { what, outcome: phrase(`outcomes.${outcome}`) }) : what,
      tone: OUTCOME_STYLES[outcome ?? ""]?.tone ?? "plain",
      words: state.description ? [verbatim(state.description)] : [],
    },
  ];
}
