import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { OUTCOME_STYLES, outcomeWord } from "../../../engine/view/outcomes.ts";
import type { TaskSight } from "./types.ts";

export function taskChronicleLines({ actor, outcome, facts: { extraordinary: found } }: TaskSight): ChronicleLine[] {
  if (!found) return [];
  const what = phrase(`task.extraordinary.${found.cause}`);
  return [
    {
      slot: 0,
      actor,
      kind: "extraordinary",
      heading: outcome ? phrase("chronicle.withOutcome", { what, outcome: outcomeWord(outcome) }) : what,
      tone: OUTCOME_STYLES[outcome ?? ""]?.tone ?? "plain",
      words: found.description ? [verbatim(found.description)] : [],
    },
  ];
}
