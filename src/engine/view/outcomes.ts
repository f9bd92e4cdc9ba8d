import { type Phrase, phrase } from "../text/phrase.ts";

export interface OutcomeStyle {
  tone: "success" | "mixed" | "failure";
  icon: string;
}

const GOOD: OutcomeStyle = { tone: "success", icon: "circle-check" };
const MIXED: OutcomeStyle = { tone: "mixed", icon: "scale-balanced" };
const BAD: OutcomeStyle = { tone: "failure", icon: "circle-xmark" };

export function outcomeWord(outcome: string): Phrase {
  return phrase(`outcomes.${outcome}`);
}

/** The same outcome, to the other side. */
export function reversed(style: OutcomeStyle): OutcomeStyle {
  return style === GOOD ? BAD : style === BAD ? GOOD : style;
}

/** The outcomes that a record can have, best first. */
export const OUTCOME_STYLES: Record<string, OutcomeStyle> = {
  win: GOOD,
  success: GOOD,
  match: MIXED,
  stalled: { ...MIXED, icon: "circle-pause" },
  fail: BAD,
  failure: BAD,
};
