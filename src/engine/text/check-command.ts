/** A command that asks for an attribute to be rolled: its name, then its number, then options in any order. */
import type { Range } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import type { Command, Vocabulary } from "./command.ts";
import { endsName, type LinkOption, nameStartsAt, optionAt, orMistake, readOptions } from "./options.ts";
import { type Phrase, phrase, Problem } from "./phrase.ts";
import { readNumber } from "./typed.ts";
import { quote, type WordReader } from "./words.ts";

export interface CheckGrammar {
  range: Range;
  /** The numbers that have names, by the `nameKey` of each name. */
  levels?: Map<string, number>;
  options: LinkOption[];
}

/** The most words in an unquoted attribute, which keeps reading a long link cheap. */
const LONGEST_NAME = 10;

/** The start of a word that may have been meant to conceal the reason, however the rest of it is spelt. */
const SECRETIVE = /^(?:sec|hid|blin|conce|reas)/;

/** The longest name of a Level that stands there. */
function levelAt(reader: WordReader, levels: CheckGrammar["levels"], ahead = 0): string | undefined {
  const names = [...(levels?.keys() ?? [])].filter((name) => reader.lengthOf(name, ahead));
  return names.sort((a, b) => b.length - a.length)[0];
}

/** The number to beat, if it comes next. Throws a Problem if what does is neither that nor an option. */
function takeDifficulty(reader: WordReader, { range, levels, options }: CheckGrammar, field: Phrase): number | null {
  const level = levelAt(reader, levels);
  if (level) {
    reader.take(reader.lengthOf(level));
    return levels!.get(level)!;
  }
  const word = reader.peek();
  if (!word || word.quoted || optionAt(reader, options)) return null;
  const { text, number, signed, afterComma } = word;
  if (number === null) throw new Problem(levels ? "commands.notLevel" : "commands.notNumber", { field, number: text });
  const isModifier = signed && (nameStartsAt(reader, options, 1) || (afterComma && number < range.min));
  if (isModifier) return null;
  if (signed && afterComma) throw new Problem("commands.twoWays.number", { field, number: text });
  return readNumber(reader.take(), field, range);
}

/** The length in words of each of the world's attributes that comes next, the shortest first. */
export function attributeLengths(reader: WordReader, { isAttribute }: Vocabulary): number[] {
  const most = reader.peek()?.quoted ? 1 : LONGEST_NAME;
  const lengths = Array.from({ length: most }, (_, index) => index + 1);
  return lengths.filter((length) => reader.peek(length - 1) && isAttribute(reader.next(length)));
}

/** A name that nobody has ends before any digit, `or`, Level or option. Empty if there is no name. */
function nameLengths(reader: WordReader, vocabulary: Vocabulary, { levels, options }: CheckGrammar): number[] {
  const known = attributeLengths(reader, vocabulary);
  const first = reader.peek();
  const hasDigit = (ahead: number): boolean => /\p{N}/u.test(reader.peek(ahead)!.text);
  if (known.length > 0 || !first?.text || (!first.quoted && hasDigit(0))) return known;
  const ends = (ahead: number): boolean =>
    hasDigit(ahead) ||
    !!reader.lengthOf("or", ahead) ||
    endsName(reader, options, ahead) ||
    !!levelAt(reader, levels, ahead);
  return [reader.lengthUntil(ends)];
}

type Reading = Partial<Command> & Pick<Command, "names">;

/** One reading for each place where the next name could end, the shortest first. `before` are the names read so far. */
function readingsOf(reader: WordReader, vocabulary: Vocabulary, grammar: CheckGrammar, before: string[]): Reading[] {
  const start = reader.position;
  const field = phrase(`difficulties.${vocabulary.procedure}`);
  const lengths = before.length > 0 ? attributeLengths(reader, vocabulary) : nameLengths(reader, vocabulary, grammar);
  return lengths.flatMap((length) => {
    reader.position = start;
    const names = [...before, reader.take(length)];
    if (!reader.take(reader.lengthOf("or"))) {
      const read = (): Partial<Command> =>
        readOptions(reader, grammar.options, { difficulty: takeDifficulty(reader, grammar, field) });
      return { ...orMistake(read), names };
    }
    const longer = names.length < LIMITS.choices ? readingsOf(reader, vocabulary, grammar, names) : [];
    return longer.length > 0 ? longer : { names, mistake: new Problem("choice.unknown", { limit: LIMITS.choices }) };
  });
}

/** The one reading that has no mistake in it. */
function soleReading(readings: Reading[], { words }: WordReader): Reading {
  const sound = readings.filter(({ mistake }) => !mistake);
  if (sound.length === 1) return sound[0]!;
  const [one = "", other = ""] = sound.map(({ names }) => names.map(quote).join(" or "));
  return {
    // Players are shown the shortest names, since the rest of a longer one may be the number.
    names: readings[0]!.names,
    mistake: one ? new Problem("commands.twoWays.attribute", { one, other }) : readings.at(-1)!.mistake,
    // A slip in a secret link must not show which attribute it is for.
    conceal: words.some(({ key }) => SECRETIVE.test(key)) ? "everything" : undefined,
  };
}

export function readCheck(reader: WordReader, vocabulary: Vocabulary, grammar: CheckGrammar): Reading {
  const readings = readingsOf(reader, vocabulary, grammar, []);
  if (readings.length === 0) throw new Problem("commands.noAttribute", { procedure: vocabulary.procedure });
  const reading = soleReading(readings, reader);
  return { ...reading, unknown: !vocabulary.isAttribute(reading.names[0]!) };
}
