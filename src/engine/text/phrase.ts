export type PhraseData = Record<string, string | number | Phrase | Phrase[]>;

/** Words that are not yet in any language: a key in `lang/` and what fills its gaps. */
export interface Phrase {
  key: string;
  data?: PhraseData;
}

export function phrase(key: string, data?: PhraseData): Phrase {
  return data ? { key, data } : { key };
}

/** A user's own words, or a list of phrases, where a phrase is wanted. */
export function verbatim(words: PhraseData[string]): Phrase {
  return phrase("card.words", { words });
}

/** "Athletics or Craft". */
export function eitherOf([one = "", ...others]: string[]): Phrase {
  return others.length > 0 ? phrase("choice.either", { one, other: eitherOf(others) }) : verbatim(one);
}

/** Something that a user did wrong or may not do, with words for them. */
export class Problem extends Error {
  readonly phrase: Phrase;

  constructor(key: string, data?: PhraseData) {
    super(key);
    this.phrase = phrase(key, data);
  }
}

/** A number with a true minus sign. */
export function figure(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${value}`;
}

/** Rounding never makes a chance look certain or impossible. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 - 1e-12 ? ">99%" : `${whole}%`;
}
