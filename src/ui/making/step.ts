import type { Phrase } from "../../engine/text/phrase.ts";

type Suggestion = (() => Promise<unknown>) | null;

/** One page of the guide to making a character, as the character now stands. */
export interface Step {
  id: string;
  /** The game whose colour it has. */
  procedure?: string;
  title: string;
  /** What to do here. */
  lead: Phrase[];
  /** How far it has got. */
  status: string;
  done: boolean;
  /** For the template. */
  view(): object | Promise<object>;
  /** Fills in what is still open, and leaves what has been chosen. Null if nothing is open. */
  suggest: Suggestion;
  /** Starts afresh. */
  suggestAgain?: Suggestion;
}

/** So that two players who take the suggestions do not get the same character. */
export function shuffled<Entry>(entries: Entry[]): Entry[] {
  const left = [...entries];
  return entries.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}
