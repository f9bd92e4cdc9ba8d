import { overruling, seatContext } from "../../../engine/record/context.ts";
import type { RecordState } from "../../../engine/record/rules.ts";
import { type Phrase, phrase } from "../../../engine/text/phrase.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import type { Trial } from "./types.ts";

/** A trial as one line of its character's record. */
export interface TrialSummary {
  task: string;
  kind: string;
  outcome: "success" | "failure" | null;
  status: Phrase;
  grit: number;
  pressure: number;
  /** The names of the Risks that came to pass. */
  cameToPass: string[];
}

export function summaryOf(record: RecordState): TrialSummary {
  const context = seatContext<Trial>(record, 0);
  const trial = trialOf(context);
  const resolution = grit.resolve(trial);
  const ruled = overruling(context) as TrialSummary["outcome"];
  const outcome = ruled ?? resolution.outcome;
  const challenge = phrase(`grit.challenges.${resolution.failedAt ?? grit.CHALLENGES[trial.dice.length] ?? "ending"}`);
  const unfinished = trial.dice.length ? phrase("grit.next", { challenge }) : phrase("grit.mustering");
  const failed = !ruled && resolution.failedAt && phrase("grit.failedAt", { challenge });
  return {
    task: record.setup.title,
    kind: context.details.kind,
    outcome,
    status: failed || (outcome ? phrase(`outcomes.${outcome}`) : unfinished),
    grit: resolution.grit,
    pressure: resolution.pressure,
    cameToPass: resolution.cameToPass.map((index) => context.state.risks[index]?.name ?? ""),
  };
}
