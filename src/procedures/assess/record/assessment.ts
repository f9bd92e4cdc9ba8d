import * as v from "valibot";
import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import type { Intent } from "../../../engine/record/rules.ts";
import { type Schema, textSchema, wholeSchema } from "../../../engine/record/schemas.ts";
import { figure, type Phrase, phrase, Problem, verbatim } from "../../../engine/text/phrase.ts";
import { readText } from "../../../engine/text/typed.ts";
import { type FormSpec, numberIn, previewOf } from "../../../engine/view/controls.ts";
import type { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { TIER } from "../../../rules/checks.ts";
import { lots } from "../../../rules/index.ts";
import type { Assess, Assessment, KnownAssessment } from "./types.ts";

const ADJUSTMENT = { min: -10, max: 1 };

export const assessmentSchema: Schema<Assessment> = v.object({
  answer: v.picklist(["exact", "near", "far"]),
  tier: wholeSchema(TIER),
  minutes: wholeSchema({ min: 0, max: 100 }),
  time: textSchema,
  words: textSchema,
});

/** What its answer tells the player. */
export function knownAssessment({ answer, tier, minutes, time, words }: Assessment): KnownAssessment {
  return { answer, time, words, exact: answer === "exact" ? { tier, minutes } : null };
}

export function assessmentLines({ answer, exact, time, words }: KnownAssessment): Phrase[] {
  const lines = [exact ? phrase("assess.exact", { tier: figure(exact.tier) }) : phrase(`assess.${answer}`)];
  if (words) lines.push(verbatim(words));
  if (time) lines.push(phrase("assess.took", { time }));
  else if (exact?.minutes) lines.push(phrase("assess.tookMinutes", { minutes: exact.minutes }));
  return lines;
}

export function assessmentChronicleLine(
  assessment: KnownAssessment,
  actor: string | null,
  slot: number,
): ChronicleLine {
  const heading = phrase("chronicle.assessment");
  return { slot, actor, kind: "assessment", heading, tone: "plain", words: assessmentLines(assessment) };
}

/** `offered` is null for a Check that doubles as an Assessment, which takes no time of its own. */
export function assessmentForm(builder: SeatBuilder, proficiency: number, offered: Assess["details"] | null): FormSpec {
  const { difficulty } = builder.sight;
  const commitment = offered?.commitment ?? "inspect";
  const timed = !!offered && !offered.living;
  const usualTier = typeof difficulty === "number" ? figure(difficulty) : "";
  const tier = builder.field("assess.tier", phrase("ratings.lots"), usualTier, "number");
  const needed = (): number =>
    timed ? lots.assess({ proficiency, tier: numberIn(tier, TIER), commitment }).minutes : 0;
  const minutes = previewOf(needed);
  const rushed = timed && typeof minutes === "number" && minutes > offered.minutes;
  const adjustment = builder.field("assess.adjustment", phrase("assess.adjustment"), figure(rushed ? -1 : 0), "number");
  const time = builder.field("assess.time", phrase("assess.time"), "");
  const worked = (): lots.Assessment =>
    lots.assess({ proficiency, tier: numberIn(tier, TIER), commitment, adjustment: numberIn(adjustment, ADJUSTMENT) });
  const preview = previewOf(worked);
  const exact = !(preview instanceof Problem) && preview.answer === "exact";
  const notes: Phrase[] = [];
  if (preview instanceof Problem) notes.push(preview.phrase);
  else {
    notes.push(phrase(`assess.gives.${preview.answer}`, { effective: figure(preview.effective) }));
    if (timed)
      notes.push(phrase(rushed ? "assess.rushed" : "assess.needs", { minutes: needed(), offered: offered.minutes }));
  }
  // Two fields, so that qualities filled in for an exact answer can never go out with a vague one.
  const words = exact
    ? builder.field("assess.qualities", phrase("assess.qualities"), offered?.qualities ?? "", "area")
    : builder.field("assess.gap", phrase("assess.gap"), "", "area");
  const make = (): Intent<Assess> => {
    const data: Assessment = {
      answer: worked().answer,
      tier: numberIn(tier, TIER),
      // The time that was offered is a limit.
      minutes: Math.min(needed(), offered?.minutes ?? 0),
      time: offered?.living ? readText(time.value) : "",
      words: readText(words.value),
    };
    return { kind: "assess", data };
  };
  return {
    fields: [tier, adjustment, ...(offered?.living ? [time] : []), words],
    notes,
    about: [proficiency, difficulty, commitment, offered?.minutes],
    submit: [builder.move("assess.send", phrase("assess.send"), make)],
  };
}
