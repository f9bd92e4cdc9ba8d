import { overruling, seatContext } from "../../../engine/record/context.ts";
import type { RecordState } from "../../../engine/record/rules.ts";
import { type Phrase, phrase } from "../../../engine/text/phrase.ts";
import { grit } from "../../../rules/index.ts";
import { courseOf, trialOf } from "./state.ts";
import type { Course, Trial } from "./types.ts";

/** A trial as one line of its character's record. */
interface CourseSummary {
  kind: string;
  outcome: "success" | "failure" | null;
  status: Phrase;
  grit: number;
  pressure: number;
  /** The names of the Risks that came to pass. */
  cameToPass: string[];
}

export interface TrialSummary extends CourseSummary {
  task: string;
}

/** `ruling` is the GM's outcome, if there is one. */
export function courseSummary(course: Course, ruling: string | null): CourseSummary {
  const trial = trialOf(course);
  const resolution = grit.resolve(trial);
  const ruled = ruling as CourseSummary["outcome"];
  const outcome = ruled ?? resolution.outcome;
  const challenge = phrase(`grit.challenges.${resolution.failedAt ?? grit.CHALLENGES[trial.dice.length] ?? "ending"}`);
  const unfinished = trial.dice.length ? phrase("grit.next", { challenge }) : phrase("grit.mustering");
  const failed = !ruled && resolution.failedAt && phrase("grit.failedAt", { challenge });
  return {
    kind: course.kind,
    outcome,
    status: failed || (outcome ? phrase(`outcomes.${outcome}`) : unfinished),
    grit: resolution.grit,
    pressure: resolution.pressure,
    cameToPass: resolution.cameToPass.map((index) => course.risks[index]?.name ?? ""),
  };
}

/** For someone who can read the trial. */
export function summaryOf(record: RecordState): TrialSummary {
  const context = seatContext<Trial>(record, 0);
  return { task: record.setup.title, ...courseSummary(courseOf(context), overruling(context)) };
}
