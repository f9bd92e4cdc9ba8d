import { type Phrase, phrase } from "../../../engine/text/phrase.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import type { Course } from "./types.ts";

export function challengeName(index: number): Phrase {
  return phrase(`grit.challenges.${grit.CHALLENGES[index] ?? "ending"}`);
}

/** What has been written of each Challenge that was faced. */
export function notesOn(course: Course): { challenge: Phrase; words: string }[] {
  const faced = course.notes.slice(0, trialOf(course).dice.length);
  return faced.flatMap((words, index) => (words ? { challenge: challengeName(index), words } : []));
}
