/** What a command may say after its name and number, in any order: modifiers, and options that start with a keyword. */
import { LIMITS } from "../limits.ts";
import { MODIFIER } from "../situation-types.ts";
import type { Command } from "./command.ts";
import { type Phrase, phrase, Problem } from "./phrase.ts";
import { readNumber } from "./typed.ts";
import { isSigned, numberOf, quote, type WordReader } from "./words.ts";

type Said = Partial<Command>;

export interface LinkOption {
  /** It is English in every language, so that a journal's links outlive a change of it. */
  keyword: string;
  /** What follows it. A `modifier` is a number and perhaps a name. */
  takes?: "name" | "sentence" | "modifier";
  /** Its words may be kept from the players, so they must never run into words that are not. */
  secret?: boolean;
  /** For a modifier whose keyword gives its sign. */
  sign?: 1 | -1;
  /** `value` is as typed. Throws a Problem. */
  read?(value: string, before: Said): Said;
  /** What follows its keyword in this command's link, or true for the keyword alone. */
  write?(command: Command): string | boolean | undefined;
  /** The same for someone who reads the link. */
  describe?(command: Command): Phrase | false | undefined;
}

export function optionAt(reader: WordReader, options: LinkOption[], ahead = 0): LinkOption | undefined {
  return options.find(({ keyword }) => reader.lengthOf(keyword, ahead));
}

/** A name has no number, keyword or quotation in it, unless it is quoted itself. */
export function endsName(reader: WordReader, options: LinkOption[], ahead: number): boolean {
  const word = reader.peek(ahead)!;
  return word.quoted || numberOf(word) !== null || !!optionAt(reader, options, ahead);
}

function takeName(reader: WordReader, options: LinkOption[]): string {
  return reader.take(reader.lengthUntil((ahead) => endsName(reader, options, ahead)));
}

export function nameStartsAt(reader: WordReader, options: LinkOption[], ahead = 0): boolean {
  return reader.continues(ahead) && (reader.peek(ahead)!.quoted || !endsName(reader, options, ahead));
}

/**
 * A sentence runs to a comma, `note:`, `note "…"` or the like. Throws a Problem if it may hold another option.
 * `keyword` is the one that it follows. With none, its first word may be an option too.
 */
export function takeSentence(reader: WordReader, options: LinkOption[], keyword?: string): string {
  const length = reader.lengthUntil(
    (ahead) =>
      !!optionAt(reader, options, ahead)?.takes &&
      (reader.peek(ahead)!.beforeColon || !!reader.peek(ahead + 1)?.quoted),
  );
  for (let ahead = keyword ? 1 : 0; ahead < length; ahead++) {
    const option = optionAt(reader, options, ahead);
    const isExposed = option?.secret && keyword !== "note" && ahead + 1 < length;
    const counts = isExposed || (option?.takes === "modifier" && numberOf(reader.peek(ahead + 1)) !== null);
    if (!isSigned(reader.peek(ahead)) && !counts && (!option || option.takes)) continue;
    const word = option?.keyword ?? reader.peek(ahead)!.text;
    throw new Problem("commands.twoWays.sentence", { word, quoted: quote(reader.next(length)) });
  }
  return reader.take(length);
}

function readModifier(reader: WordReader, options: LinkOption[], before: Said, sign?: number): Said {
  const range = sign ? { min: sign < 0 ? MODIFIER.min : 1, max: MODIFIER.max } : MODIFIER;
  const typed = readNumber(reader.take(), phrase("commands.modifier"), range);
  if (typed === 0) throw new Problem("commands.noModifier");
  const { circumstances = [] } = before;
  if (circumstances.length >= LIMITS.lines) throw new Problem("commands.tooMany", { limit: LIMITS.lines });
  const name = nameStartsAt(reader, options) ? takeName(reader, options) : "";
  return { circumstances: [...circumstances, { name, value: sign ? sign * Math.abs(typed) : typed }] };
}

function readSigned(reader: WordReader, options: LinkOption[], before: Said): Said {
  const next = reader.continues(1) ? optionAt(reader, options, 1) : undefined;
  if (next && !next.takes) throw new Problem("commands.twoWays.name", { number: reader.next(1), word: next.keyword });
  return readModifier(reader, options, before);
}

function readOption(reader: WordReader, options: LinkOption[], before: Said): Said {
  const word = reader.peek()!;
  if (isSigned(word)) return readSigned(reader, options, before);
  // A quotation by itself is a heading.
  const heading = word.quoted && options.find(({ keyword }) => keyword === "heading");
  if (heading) return heading.read!(reader.take(), before);
  const option = optionAt(reader, options);
  if (!option) {
    const known = new Set(options.map(({ keyword }) => keyword));
    throw new Problem("commands.notWord", { word: word.text, known: [...known].join(", ") });
  }
  const { keyword, takes, sign } = option;
  reader.take(reader.lengthOf(keyword));
  if (takes === "modifier") return readModifier(reader, options, before, sign);
  if (!takes) return option.read!("", before);
  const words = reader.continues() && (takes === "name" ? takeName : takeSentence)(reader, options, keyword);
  if (!words) throw new Problem("commands.noWords", { keyword });
  return option.read!(words, before);
}

/** Reads to the end, adding to what was `said` before. Throws a Problem. */
export function readOptions(reader: WordReader, options: LinkOption[], said: Said = {}): Said {
  while (reader.peek()) {
    const more = readOption(reader, options, said);
    said = { ...said, ...more, ...(more.choices && { choices: { ...said.choices, ...more.choices } }) };
  }
  return said;
}

/** An option that a command says at most once, with words after it. */
export function sentenceOption(
  keyword: string,
  get: (said: Said) => string | undefined,
  set: (words: string) => Said,
): LinkOption {
  return {
    keyword,
    takes: "sentence",
    read(words, before) {
      if (get(before)) throw new Problem("commands.twice", { keyword });
      return set(words);
    },
    write: get,
  };
}

/** What the words say, or what is wrong with them. */
export function orMistake(read: () => Said): Said {
  try {
    return read();
  } catch (mistake) {
    if (mistake instanceof Problem) return { mistake };
    throw mistake;
  }
}
