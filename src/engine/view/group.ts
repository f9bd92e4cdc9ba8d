/** What a card says of several seats together. */
import { outcomeSeen } from "../record/context.ts";
import type { ViewerContext } from "../record/rules.ts";
import { figure, type Phrase, phrase } from "../text/phrase.ts";
import { OUTCOME_STYLES, outcomeWord } from "./outcomes.ts";

export interface RankedSeat {
  place: number;
  name: string;
  score: string;
}

export function tallyOf(contexts: ViewerContext[]): Phrase[] {
  const seen = contexts.map(outcomeSeen);
  return Object.keys(OUTCOME_STYLES).flatMap((outcome) => {
    const count = seen.filter((other) => other === outcome).length;
    return count ? [phrase("card.tally", { count, of: contexts.length, outcome: outcomeWord(outcome) })] : [];
  });
}

export function rankingOf(contexts: ViewerContext[]): RankedSeat[] {
  const scored = contexts.flatMap((context) => {
    const score = context.knows.reason && context.difficulty === null ? context.record.rules.score?.(context) : null;
    return typeof score === "number" ? [{ name: context.seat.name, score }] : [];
  });
  scored.sort((a, b) => b.score - a.score);
  return scored.map(({ name, score }) => ({
    place: scored.findIndex((other) => other.score === score) + 1,
    name,
    score: figure(score),
  }));
}
