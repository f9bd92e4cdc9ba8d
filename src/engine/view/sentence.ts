/** What happened on a seat, in one line. */
import type { KnownLanding, Sight } from "../record/sight.ts";
import type { Feature } from "../text/features.ts";
import { type Phrase, phrase, signed } from "../text/phrase.ts";

export interface SmallDie {
  kind: string;
  sides: number;
  face: number;
}

/** One cost, one gain, or one thing that is still to come. Its words say whose. */
export interface AftermathLine {
  kind: "cost" | "gain" | "pending" | "plain";
  words: Phrase;
  /** It has the table's own words, which a write-up keeps. */
  isQuote?: boolean;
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
  /** A line for each thing that it cost or gained. Points, and the conditions that it does not tell of, are added. */
  aftermath?: AftermathLine[];
  /** The conditions that `words` or `aftermath` tell of. */
  tells?: KnownLanding[];
  /** A write-up tells it as part of a fight. */
  isAttack?: boolean;
  /** It never happened, so a write-up leaves it out. */
  isVoid?: boolean;
  /** The dice that counted. */
  dice: SmallDie[];
  /** A roll that the table should notice. It has no word if the sentence has named it. */
  event?: { word?: Phrase; good: boolean };
}

/** Whoever or whatever the seat rolls against; blank for nothing that has a name. */
export function opposerOf({ reason }: Sight): string {
  return reason?.opponent || reason?.against || "";
}

/** "Bryn succeeds at Locks against Ghoul". `outcome` names words under `sentences.titled` and `sentences.untitled`. */
export function outcomeSentence(sight: Sight, outcome: string, data: Phrase["data"] = {}): Phrase {
  const { name, title, reason } = sight;
  const namesAttribute = !reason?.title && (reason?.attribute || reason?.hasOtherTitle);
  const plain = phrase(`sentences.${namesAttribute ? "titled" : "untitled"}.${outcome}`, {
    name,
    what: title,
    ...data,
  });
  // The table's own title can be any sort of phrase, so it is quoted.
  const words = reason?.title ? phrase("sentences.at", { words: plain, what: title }) : plain;
  const rival = opposerOf(sight);
  return rival ? phrase("sentences.against", { words, rival }) : words;
}

function featureWords(features: Feature[]): Phrase[] {
  return features.map(({ name, rank }) =>
    phrase("sentences.feature", { name: name || phrase("sentences.unnamedFeature"), rank }),
  );
}

/** "Bryn hits Ghoul: Harm 3, Fever 1". */
export function withFeatures(words: Phrase, features: Feature[]): Phrase {
  return features.length ? phrase("sentences.named", { name: words, words: featureWords(features) }) : words;
}

/** Adds a hit's Features to a sentence, and the name of its Effect unless it was a plain one. */
export function withHit(sentence: Sentence, hit: KnownLanding | undefined): Sentence {
  if (!hit) return sentence;
  const why = hit.name.key === "conditionOffers.hit" ? sentence.why : [hit.name, ...sentence.why];
  return { ...sentence, words: withFeatures(sentence.words, hit.features), why, tells: [hit] };
}

/** "Ilse takes Buried: Harm 2, −1 to rolls". */
export function landingLine({ name, bearer, features, modifier, isHit }: KnownLanding): AftermathLine {
  // Only an Effect for its own user, such as a ward, is a gain. Stakes and Risks leave `isHit` out.
  const kind = isHit === false ? "gain" : "cost";
  const words = phrase(`sentences.landed.${kind}`, { name: bearer, what: name });
  const parts = [
    ...featureWords(features),
    ...(modifier ? [phrase("stakes.modifier", { modifier: signed(modifier) })] : []),
  ];
  return { kind, words: parts.length ? phrase("sentences.named", { name: words, words: parts }) : words };
}

/** For a seat of which the viewer may not know the reason, and so only what its verdict says. */
export function bareSentence({ name, hasRolled }: Sight, verdict: Phrase | null): Sentence | null {
  if (!name || !(verdict ?? hasRolled)) return null;
  const short = verdict ?? phrase("sentences.rolled");
  const words = verdict ? phrase("sentences.named", { name, words: verdict }) : phrase("sentences.hasRolled", { name });
  return { words, short, why: verdict ? [] : [phrase("sentences.gmHasResult")], dice: [] };
}
