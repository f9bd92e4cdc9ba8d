/** What a command may say after its name and number, in any order: modifiers, and options that start with a keyword. */
import { LIMITS } from "../limits.ts";
import { MODIFIER } from "../situation-types.ts";
import type { Command } from "./command.ts";
import { type Phrase, phrase, Problem } from "./phrase.ts";
import { readNumber } from "./typed.ts";
import { quote, type WordReader } from "./words.ts";

type Said<Choices extends object = object> = Partial<Command<Choices>>;

export interface LinkOption<Choices extends object = object> {
  /** It is English in every language, so that a journal's links outlive a change of it. */
  keyword: string;
  /** What follows it. A `modifier` is a number and perhaps a name. */
  takes?: "name" | "sentence" | "modifier";
  /** Its words may be concealed, so its keyword is refused in the middle of a heading or a task, which players read. */
  secret?: boolean;
  /** For a modifier whose keyword gives its sign. */
  sign?: 1 | -1;
  /** `value` is as typed. Throws a Problem. */
  read?(value: string, before: Said<Choices>): Said<Choices>;
  /** What follows its keyword in this command's link, or true for the keyword alone. Falsy if the link leaves it out. */
  write?(command: Said<Choices>): string | boolean | undefined;
  /** Its words for the reader of a link that has it. */
  describe?(command: Said<Choices>): Phrase;
}

export function optionAt(reader: WordReader, options: LinkOption[], ahead = 0): LinkOption | undefined {
  return options.find(({ keyword }) => reader.lengthOf(keyword, ahead));
}

/** A name has no number, keyword or quotation in it, unless it is quoted itself. */
export function endsName(reader: WordReader, options: LinkOption[], ahead: number): boolean {
  const word = reader.peek(ahead)!;
  return word.quoted || word.number !== null || !!optionAt(reader, options, ahead);
}

function takeName(reader: WordReader, options: LinkOption[]): string {
  return reader.take(reader.lengthUntil((ahead) => endsName(reader, options, ahead)));
}

export function nameStartsAt(reader: WordReader, options: LinkOption[], ahead = 0): boolean {
  return reader.continues(ahead) && (reader.peek(ahead)!.quoted || !endsName(reader, options, ahead));
}

/**
 * Free text, up to a comma or to a keyword that has a colon or a quotation after it. Throws a Problem if some of its
 * words could be meant as another option. `keyword` is the option that it belongs to, if any.
 */
export function takeSentence(reader: WordReader, options: LinkOption[], keyword?: string): string {
  const length = reader.lengthUntil(
    (ahead) =>
      !!optionAt(reader, options, ahead)?.takes &&
      (reader.peek(ahead)!.beforeColon || !!reader.peek(ahead + 1)?.quoted),
  );
  for (let ahead = keyword ? 1 : 0; ahead < length; ahead++) {
    const { text, signed } = reader.peek(ahead)!;
    const option = optionAt(reader, options, ahead);
    const isExposed = option?.secret && keyword !== "note" && ahead + 1 < length;
    const isModifier = signed || (option?.takes === "modifier" && typeof reader.peek(ahead + 1)?.number === "number");
    if (!isExposed && !isModifier && (!option || option.takes)) continue;
    const word = option?.keyword ?? text;
    throw new Problem("commands.twoWays.sentence", { word, quoted: quote(reader.next(length)) });
  }
  return reader.take(length);
}

function readModifier(reader: WordReader, options: LinkOption[], before: Said, sign?: number): Said {
  const range = sign ? { min: sign < 0 ? MODIFIER.min : 1, max: MODIFIER.max } : MODIFIER;
  const typed = readNumber(reader.take(), phrase("commands.modifier"), range);
  if (typed === 0) throw new Problem("commands.noModifier");
  const { circumstances = [] } = before;
  if (circumstances.length >= LIMITS.lines) throw new Problem("session.tooManyModifiers", { limit: LIMITS.lines });
  const name = nameStartsAt(reader, options) ? takeName(reader, options) : "";
  return { circumstances: [...circumstances, { name, value: sign ? sign * Math.abs(typed) : typed }] };
}

function readOption(reader: WordReader, options: LinkOption[], before: Said): Said {
  const word = reader.peek()!;
  if (word.signed) {
    const next = reader.continues(1) && optionAt(reader, options, 1);
    if (next && !next.takes) throw new Problem("commands.twoWays.name", { number: word.text, word: next.keyword });
    return readModifier(reader, options, before);
  }
  // A quotation by itself is a heading.
  const option = word.quoted ? options.find(({ keyword }) => keyword === "heading") : optionAt(reader, options);
  if (!option) {
    const known = new Set(options.map(({ keyword }) => keyword));
    throw new Problem("commands.notWord", { word: word.text, known: [...known].join(", ") });
  }
  const { keyword, takes, sign } = option;
  reader.take(reader.lengthOf(keyword));
  if (takes === "modifier") return readModifier(reader, options, before, sign);
  if (!takes) return option.read!("", before);
  if (option.write?.(before)) throw new Problem("commands.twice", { keyword });
  const words =
    (word.quoted || reader.continues()) && (takes === "name" ? takeName : takeSentence)(reader, options, keyword);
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

/** What the words say, or what is wrong with them. */
export function orMistake(read: () => Said): Said {
  try {
    return read();
  } catch (mistake) {
    if (mistake instanceof Problem) return { mistake };
    throw mistake;
  }
}
