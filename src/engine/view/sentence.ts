/** What happened on a seat, in one line. */
import type { Sight } from "../record/sight.ts";
import { type Phrase, phrase } from "../text/phrase.ts";

export interface SmallDie {
  kind: string;
  sides: number;
  face: number;
}

export interface Sentence {
  /** "Bryn hits Ghoul 2: Harm 3". */
  words: Phrase;
  /** What follows the name on a group's card, if not the outcome. */
  short?: Phrase;
  /** What decided it, as far as the viewer may know. */
  why: Phrase[];
  /** What came of it, told after `why`. A ruling replaces the reasons, and leaves these. */
  sequel?: Phrase[];
  /** The dice that counted. */
  dice: SmallDie[];
  /** A roll that the table should notice. It has no word if the sentence has named it. */
  event?: { word?: Phrase; good: boolean };
}

/** "Bryn succeeds at Locks". The words are under `sentences.outcomes`. */
export function outcomeSentence({ name, title }: Sight, outcome: string): Phrase {
  return phrase(`sentences.outcomes.${outcome}`, { name, what: title });
}

/** For a seat of which the viewer may not know the reason, and so only what its verdict says. */
export function bareSentence({ name, hasRolled }: Sight, verdict: Phrase | null): Sentence | null {
  if (!name || !(verdict ?? hasRolled)) return null;
  const short = verdict ?? phrase("sentences.rolled");
  const words = verdict ? phrase("sentences.named", { name, words: verdict }) : phrase("sentences.hasRolled", { name });
  return { words, short, why: verdict ? [] : [phrase("sentences.gmHasResult")], dice: [] };
}
