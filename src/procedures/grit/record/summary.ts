import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import { overruling, seatContext } from "../../../engine/record/context.ts";
import type { RecordState } from "../../../engine/record/rules.ts";
import { type Phrase, phrase } from "../../../engine/text/phrase.ts";
import { outcomeWord } from "../../../engine/view/outcomes.ts";
import { grit } from "../../../rules/index.ts";
import { courseOf, trialOf } from "./state.ts";
import type { Course, Trial, TrialSight } from "./types.ts";
import { challengeName, notesOn } from "./words.ts";

/** A trial as one line of its character's record. */
export interface TrialSummary {
  task: string;
  kind: string;
  outcome: grit.Outcome | null;
  status: Phrase;
  grit: number;
  pressure: number;
  /** The names of the Risks that came to pass. */
  cameToPass: string[];
}

/** `ruling` is the GM's outcome, if there is one. */
function courseSummary(course: Course, ruling: string | null): Omit<TrialSummary, "task"> {
  const trial = trialOf(course);
  const { failedAt, cameToPass, ...resolution } = grit.resolve(trial);
  const outcome = (ruling as grit.Outcome | null) ?? resolution.outcome;
  const faced = trial.dice.length;
  const unfinished = faced ? phrase("grit.next", { challenge: challengeName(faced) }) : phrase("grit.mustering");
  const failed = !ruling && failedAt && phrase("grit.failedAt", { challenge: challengeName(faced - 1) });
  return {
    ...resolution,
    kind: course.kind,
    outcome,
    status: failed || (outcome ? outcomeWord(outcome) : unfinished),
    cameToPass: cameToPass.map((index) => course.risks[index]!.name),
  };
}

/** For someone who can read the trial. */
export function summaryOf(record: RecordState): TrialSummary {
  const context = seatContext<Trial>(record, 0);
  return { task: record.setup.title, ...courseSummary(courseOf(context), overruling(context)) };
}

/** A trial is its character's own item, so a chronicle reads this from there, and no copy is written. */
export function trialChronicleLines({ reason, outcome: final, facts: { course } }: TrialSight): ChronicleLine[] {
  if (!course) return [];
  const { outcome, status, kind, cameToPass, ...totals } = courseSummary(course, reason?.isOverruled ? final : null);
  if (!outcome) return [];
  const pressure = phrase("sheet.pressure", totals);
  const heading = phrase("chronicle.withOutcome", { what: phrase("procedures.trial"), outcome: status });
  const words = [
    ...notesOn(course).map((note) => phrase("chronicle.labelled", { label: note.challenge, words: note.words })),
    ...cameToPass.map((risk) => phrase("sheet.cameToPass", { risk })),
    kind ? phrase("chronicle.labelled", { label: kind, words: pressure }) : pressure,
  ];
  return [{ slot: 0, actor: null, kind: "test", heading, tone: outcome, words }];
}
