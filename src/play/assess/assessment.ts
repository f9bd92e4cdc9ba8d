import { TIER } from "../../rules/checks.ts";
import { lots } from "../../rules/index.ts";
import { figure, type Phrase, phrase, verbatim } from "../phrase.ts";
import type { Intent } from "../procedure.ts";
import { type FormSpec, numberIn, previewOf, type Scene } from "../scene.ts";
import { fields, oneOf, text, whole } from "../shape.ts";
import type { Terms } from "../terms.ts";
import { readText } from "../typed.ts";

const ADJUSTMENT = { min: -10, max: 1 };

/** What the GM sent. Only an exact answer lets a player see the Tier, the qualities or the minutes. */
export interface Assessment {
  answer: lots.Answer;
  tier: number;
  /** 0 where the GM sets the time instead. */
  minutes: number;
  time: string;
  /** The special qualities with an exact answer; otherwise the gap, in the GM's words. */
  words: string;
}

export const isAssessment = fields<Assessment>({
  answer: oneOf(["exact", "near", "far"]),
  tier: whole(TIER),
  minutes: whole({ min: 0, max: 100 }),
  time: text,
  words: text,
});

export function assessmentLines({ answer, tier, minutes, time, words }: Assessment): Phrase[] {
  const exact = answer === "exact";
  const lines = [exact ? phrase("assess.exact", { tier: figure(tier) }) : phrase(`assess.${answer}`)];
  if (words) lines.push(verbatim(words));
  if (time) lines.push(phrase("assess.took", { time }));
  else if (exact && minutes) lines.push(phrase("assess.tookMinutes", { minutes }));
  return lines;
}

/** `offered` is null for a Check that doubles as an Assessment, which takes no time of its own. */
export function assessmentForm(scene: Scene, proficiency: number, offered: Terms["assess"] | null): FormSpec {
  const { difficulty } = scene.at;
  const commitment = offered?.commitment ?? "inspect";
  const timed = !!offered && !offered.living;
  const tier = scene.field(
    "assess.tier",
    phrase("ratings.lots"),
    difficulty === null ? "" : figure(difficulty),
    "number",
  );
  const needed = (): number =>
    timed ? lots.assess({ proficiency, tier: numberIn(tier, TIER), commitment }).minutes : 0;
  let rushed = false;
  const timing = previewOf(() => {
    rushed = timed && needed() > offered.minutes;
    return timed
      ? [phrase(rushed ? "assess.rushed" : "assess.needs", { minutes: needed(), offered: offered.minutes })]
      : [];
  });
  const adjustment = scene.field("assess.adjustment", phrase("assess.adjustment"), rushed ? figure(-1) : "0", "number");
  const time = scene.field("assess.time", phrase("assess.time"), "");
  const worked = (): ReturnType<typeof lots.assess> =>
    lots.assess({ proficiency, tier: numberIn(tier, TIER), commitment, adjustment: numberIn(adjustment, ADJUSTMENT) });
  let exact = false;
  const answer = previewOf(() => {
    const { answer, effective } = worked();
    exact = answer === "exact";
    return [phrase(`assess.gives.${answer}`, { effective: figure(effective) }), ...timing];
  });
  // Two fields, so that qualities filled in for an exact answer can never go out with a vague one.
  const words = exact
    ? scene.field("assess.qualities", phrase("assess.qualities"), offered?.qualities ?? "", "area")
    : scene.field("assess.gap", phrase("assess.gap"), "", "area");
  const make = (): Intent => {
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
    notes: answer,
    submit: [scene.move("assess.send", phrase("assess.send"), make, { primary: true })],
  };
}
