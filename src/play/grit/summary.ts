import { grit } from "../../rules/index.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { overruling, placeOf } from "../place.ts";
import type { State } from "../procedure.ts";
import { trialOf, type TrialSeat } from "./trial.ts";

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

export function summaryOf(state: State): TrialSummary {
  const place = placeOf<"trial", TrialSeat>(state, 0);
  const trial = trialOf(place);
  const resolution = grit.resolve(trial);
  const ruled = overruling(place) as TrialSummary["outcome"];
  const outcome = ruled ?? resolution.outcome;
  const challenge = phrase(`grit.challenges.${resolution.failedAt ?? grit.CHALLENGES[trial.dice.length] ?? "ending"}`);
  const unfinished = trial.dice.length ? phrase("grit.next", { challenge }) : phrase("grit.mustering");
  const failed = !ruled && resolution.failedAt && phrase("grit.failedAt", { challenge });
  return {
    task: state.setup.title,
    kind: place.terms.kind,
    outcome,
    status: failed || (outcome ? phrase(`outcomes.${outcome}`) : unfinished),
    grit: resolution.grit,
    pressure: resolution.pressure,
    cameToPass: resolution.cameToPass.map((index) => place.now.risks[index]?.name ?? ""),
  };
}
