/** What a command may say after its name and number, in any order: modifiers, and options that start with a keyword. */
import type { Range } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import { MODIFIER } from "../situation-types.ts";
import type { Command } from "./command.ts";
import { type Phrase, phrase, Problem } from "./phrase.ts";
import { readNumber } from "./typed.ts";
import { isSigned, numberOf, WordReader } from "./words.ts";

type Said = Partial<Command>;

export interface LinkOption {
  /** Its keywords. They are English in every language, so that a journal's links outlive a change of it. */
  words: string[];
  /**
   * What goes with the keyword. Unquoted `words` end at the next keyword, and a `sentence` only at one that is set off
   * by punctuation. A `modifier` is a number and perhaps a name. A number may also come before its keyword.
   */
  takes?: "words" | "sentence" | "number" | "modifier";
  /** For a modifier whose keyword gives its sign. */
  sign?: 1 | -1;
  /** `value` is as typed. Throws a Problem. */
  read?(value: string, before: Said): Said;
  /** The words that say this of a command, if it applies. */
  write?(command: Command): string | false | undefined;
  /** The same for someone who reads the link. */
  describe?(command: Command): Phrase | false | undefined;
}

/** The option whose keyword stands there, the longest if several do. */
export function optionAt(
  reader: WordReader,
  options: LinkOption[],
  ahead = 0,
): { option: LinkOption; length: number } | undefined {
  const found = options.flatMap((option) =>
    option.words.map((words) => ({ option, length: reader.lengthOf(words, ahead) })),
  );
  return found.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length)[0];
}

/** Whether a keyword stands there that cannot be part of a sentence: `note: …` or `note "…"`. */
export function isMarkedOption(reader: WordReader, options: LinkOption[], ahead = 0): boolean {
  const { option, length = 0 } = optionAt(reader, options, ahead) ?? {};
  return !!option?.takes && (reader.peek(ahead + length - 1)!.labels || !!reader.peek(ahead + length)?.quoted);
}

/** How many words a name has that starts here. */
function nameLength(reader: WordReader, options: LinkOption[]): number {
  for (let length = 0; ; length++) {
    const word = reader.peek(length);
    if (word?.quoted && length === 0) return 1;
    if (!word || word.quoted || (length > 0 && word.afterBreak)) return length;
    if (numberOf(word) !== null || optionAt(reader, options, length)) return length;
  }
}

function sentenceLength(reader: WordReader, options: LinkOption[]): number {
  if (reader.peek()?.quoted) return 1;
  for (let length = 0; ; length++) {
    const word = reader.peek(length);
    if (!word || isMarkedOption(reader, options, length)) return length;
    if (word.afterBreak && optionAt(reader, options, length)) return length;
  }
}

/** Whether the name of a modifier follows its number. */
export function isNamedAfter(reader: WordReader, options: LinkOption[]): boolean {
  return !reader.peek()?.afterBreak && nameLength(reader, options) > 0;
}

function addModifier(before: Said, name: string, number: string, sign?: number): Said {
  const range: Range = sign ? { min: sign < 0 ? MODIFIER.min : 1, max: MODIFIER.max } : MODIFIER;
  const typed = readNumber(number, phrase("commands.modifier"), range);
  if (typed === 0) throw new Problem("commands.noModifier");
  const { circumstances = [] } = before;
  if (circumstances.length >= LIMITS.lines) throw new Problem("commands.tooMany", { limit: LIMITS.lines });
  return { circumstances: [...circumstances, { name, value: sign ? sign * Math.abs(typed) : typed }] };
}

function takeName(reader: WordReader, options: LinkOption[]): string {
  const quoted = reader.peek()?.quoted;
  const name = reader.take(nameLength(reader, options));
  return quoted ? name : name.replace(/^\((.*)\)$/, "$1");
}

function readValue(reader: WordReader, options: LinkOption[], option: LinkOption, number: string, before: Said): Said {
  const { takes, sign, words } = option;
  if (takes === "modifier")
    return addModifier(before, isNamedAfter(reader, options) ? takeName(reader, options) : "", number, sign);
  if (takes === "number" || !takes) return option.read!(number, before);
  const length = (takes === "words" ? nameLength : sentenceLength)(reader, options);
  if (length === 0) throw new Problem("commands.noWords", { keyword: words[0]! });
  return option.read!(reader.take(length), before);
}

function takesNumber(option: LinkOption | undefined): boolean {
  return option?.takes === "number" || option?.takes === "modifier";
}

/** Whether the next number goes with the keyword after it, as in "2 burden", and not as in "-1 burden 2". */
export function countsNextOption(reader: WordReader, options: LinkOption[]): boolean {
  const { option, length = 0 } = optionAt(reader, options, 1) ?? {};
  if (numberOf(reader.peek()) === null || !takesNumber(option) || reader.peek(1)!.afterBreak) return false;
  const after = reader.peek(1 + length);
  if (!after || after.afterBreak) return true;
  // The first number is the one to beat, unless it can only be a count.
  if (reader.position === 0 && !isSigned(reader.peek())) return !!optionAt(reader, options, 1 + length);
  return numberOf(after) === null || (reader.position > 0 && isSigned(reader.peek()) === isSigned(after));
}

/** Null if the next words are nothing that we know. */
function readOption(reader: WordReader, options: LinkOption[], before: Said): Said | null {
  const counted = countsNextOption(reader, options) ? reader.take() : null;
  const { option, length } = optionAt(reader, options) ?? {};
  if (option) {
    reader.take(length);
    return readValue(reader, options, option, counted ?? (takesNumber(option) ? reader.take() : ""), before);
  }
  const modifier = options.find(({ takes, sign }) => takes === "modifier" && !sign);
  if (modifier && isSigned(reader.peek())) return readValue(reader, options, modifier, reader.take(), before);
  const nameEnd = reader.peek(nameLength(reader, options));
  // Straight after the attribute, a word and a number may be a misspelt Level and its modifier.
  const mayBeName = reader.position > 0 || reader.peek()!.afterBreak || reader.peek()!.quoted;
  if (modifier && mayBeName && isSigned(nameEnd) && !nameEnd!.afterBreak)
    return addModifier(before, takeName(reader, options), reader.take());
  return reader.peek()!.quoted && !before.title ? { title: reader.take() } : null;
}

/** Reads to the end. Throws a Problem, which is `unread` if not even the first word can be read. */
export function readOptions(reader: WordReader, options: LinkOption[], unread?: Problem): Said {
  let said: Said = {};
  for (let word = reader.peek(); word; word = reader.peek()) {
    const more = readOption(reader, options, said);
    if (!more) {
      const known = options.map(({ words }) => words[0]).join(", ");
      throw (reader.position === 0 && unread) || new Problem("commands.notWord", { word: word.text, known });
    }
    said = { ...said, ...more, ...(more.choices && { choices: { ...said.choices, ...more.choices } }) };
  }
  if (said.open && said.conceal) throw new Problem("commands.openAndSecret");
  return said;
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
