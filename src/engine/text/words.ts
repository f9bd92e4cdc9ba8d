/** A command's text, cut into words, signed numbers and quotations. */
import { nameKey, wholeNumber } from "./typed.ts";

export interface Word {
  /** Without its quotes, if it had any. */
  text: string;
  /** What it has in common with other spellings of it. */
  key: string;
  quoted: boolean;
  /** It follows a comma, a semicolon or a bar. */
  afterBreak: boolean;
  /** A colon or an equals sign follows it. */
  labels: boolean;
  /** Where it starts and ends in the text. */
  start: number;
  end: number;
}

/** A closing mark is doubled to stand for itself. */
const CLOSING = `["“”»」]`;
const QUOTATION = String.raw`["“”„«「](?<inside>(?:(?<mark>${CLOSING})\k<mark>|(?!${CLOSING}).)*)${CLOSING}`;
const BREAKS = ",;|、，";
const SIGN = String.raw`[+＋−\p{Pd}]`;
const WORD = new RegExp(
  String.raw`(?<gap>[\s${BREAKS}]*)(?<word>${QUOTATION}|(?:${SIGN} (?=\p{Nd}))?[^\s${BREAKS}:=：]+|[:=：])(?<label> ?[:=：])?`,
  "gsu",
);

export function wordsOf(text: string): Word[] {
  const words = [...text.matchAll(WORD)].map(({ groups = {}, index }): Word => {
    const { gap = "", word = "", inside, label } = groups;
    return {
      text: inside?.replaceAll(new RegExp(`(${CLOSING})\\1`, "g"), "$1").trim() ?? word,
      key: nameKey(word),
      quoted: inside !== undefined,
      afterBreak: gap.trim() !== "",
      labels: !!label,
      start: index + gap.length,
      end: index + gap.length + word.length,
    };
  });
  return words.filter(({ key }) => key);
}

export function quote(text: string): string {
  return `"${text.replaceAll(new RegExp(CLOSING, "g"), "$&$&")}"`;
}

export function numberOf(word: Word | undefined): number | null {
  return word && !word.quoted ? wholeNumber(word.text) : null;
}

export function isSigned(word: Word | undefined): boolean {
  return numberOf(word) !== null && /^[+-]/.test(word!.key);
}

/** Reads through the words of a text. */
export class WordReader {
  readonly words: Word[];
  position = 0;

  constructor(readonly text: string) {
    this.words = wordsOf(text);
  }

  peek(ahead = 0): Word | undefined {
    return this.words[this.position + ahead];
  }

  /** The next words as they were typed, which are then passed. */
  take(count = 1): string {
    const [first, last] = [this.peek(), this.peek(count - 1)];
    this.position += count;
    if (!first || !last || count === 0) return "";
    return count === 1 ? first.text : this.text.slice(first.start, last.end);
  }

  /** How many words this phrase, in lower case, has if they stand there unquoted and unbroken; else 0. */
  lengthOf(phrase: string, ahead = 0): number {
    const wanted = phrase.split(" ");
    const stands = wanted.every((key, index) => {
      const word = this.peek(ahead + index);
      return word && !word.quoted && !(index > 0 && word.afterBreak) && word.key === key;
    });
    return stands ? wanted.length : 0;
  }
}
