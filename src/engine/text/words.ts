/** A command's text, cut into words, signed numbers and quotations. */
import { Problem } from "./phrase.ts";
import { nameKey, wholeNumber } from "./typed.ts";

export interface Word {
  /** Without its quotes, if it had any. */
  text: string;
  /** What it has in common with other spellings of it. */
  key: string;
  /** Null unless it is a whole number outside quotes. */
  number: number | null;
  /** It is such a number, with a + or a − before it. */
  signed: boolean;
  quoted: boolean;
  /** A quotation that runs to the end of the text. */
  unclosed: boolean;
  afterComma: boolean;
  beforeColon: boolean;
  /** Where it starts and ends in the text. */
  start: number;
  end: number;
}

const CLOSING = `["“”»」]`;
/** A closing mark is doubled to stand for itself. */
const DOUBLED = String.raw`(?<mark>${CLOSING})\k<mark>`;
const QUOTATION = `["“”„«「](?<inside>(?:${DOUBLED}|(?!${CLOSING}).)*)(?<closing>${CLOSING})?`;
const COMMAS = ",、，";
const BARE_WORD = String.raw`(?:[+＋−\p{Pd}] (?=\p{Nd}))?[^\s${COMMAS}:：]+`;
const WORD_OR_COMMA = new RegExp(`(?<word>${QUOTATION}|${BARE_WORD})(?<colon> ?[:：])?|[${COMMAS}]`, "gsu");

function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  let afterComma = false;
  for (const { groups = {}, index } of text.matchAll(WORD_OR_COMMA)) {
    const { word = "", inside, closing, colon } = groups;
    const key = nameKey(word);
    afterComma ||= !word;
    if (!key) continue;
    const quoted = inside !== undefined;
    const number = wholeNumber(word);
    words.push({
      text: quoted ? inside.replaceAll(new RegExp(DOUBLED, "gu"), "$<mark>").trim() : word,
      key,
      number,
      signed: number !== null && /^[+-]/.test(key),
      quoted,
      unclosed: quoted && !closing,
      afterComma,
      beforeColon: !!colon,
      start: index,
      end: index + word.length,
    });
    afterComma = false;
  }
  return words;
}

export function quote(text: string): string {
  return `"${text.replaceAll(new RegExp(CLOSING, "g"), "$&$&")}"`;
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

  /** Whether a word stands there, with no comma before it. */
  continues(ahead = 0): boolean {
    return this.peek(ahead)?.afterComma === false;
  }

  /** The next words as they were typed. */
  next(count: number): string {
    const [first, last] = [this.peek(), this.peek(count - 1)];
    if (!first || !last || count === 0) return "";
    return count === 1 ? first.text : this.text.slice(first.start, last.end);
  }

  /** Returns the next words, and passes them. Throws a Problem at a quotation that is never closed. */
  take(count = 1): string {
    if (count > 0 && this.peek(count - 1)?.unclosed) throw new Problem("commands.unclosedQuote");
    const words = this.next(count);
    this.position += count;
    return words;
  }

  /** How many words come next: one quotation, or else a first word and all up to a comma or to where `ends` says. */
  lengthUntil(ends: (ahead: number) => boolean): number {
    let length = 1;
    while (!this.peek()?.quoted && this.continues(length) && !ends(length)) length++;
    return length;
  }

  /** How many words this phrase, in lower case, has if they stand there unquoted and unbroken; else 0. */
  lengthOf(phrase: string, ahead = 0): number {
    if (!phrase.startsWith(this.peek(ahead)?.key ?? " ")) return 0;
    const wanted = phrase.split(" ");
    const stands = wanted.every(
      (key, index) => this.peek(ahead + index)?.key === key && (index === 0 || this.continues(ahead + index)),
    );
    return stands ? wanted.length : 0;
  }
}
