/** A command that asks for an attribute to be rolled: its name, then its number, then options in any order. */
import type { Range } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import type { Command, Vocabulary } from "./command.ts";
import { endsName, type LinkOption, nameStartsAt, optionAt, orMistake, readOptions } from "./options.ts";
import { phrase, Problem } from "./phrase.ts";
import { readNumber } from "./typed.ts";
import { isSigned, numberOf, quote, type WordReader } from "./words.ts";

export interface CheckGrammar {
  range: Range;
  /** The numbers that have names, by the `nameKey` of each name. */
  levels?: Map<string, number>;
  options: LinkOption[];
}

/** The world is asked about names of up to this many words, so that a long link costs no more to ask about. */
const LONGEST_NAME = 10;

/** The start of a word that may have been meant to conceal the reason, however the rest of it is spelt. */
const SECRETIVE = /^(?:sec|hid|blin|conce|reas)/;

function levelAt(reader: WordReader, { levels }: CheckGrammar, ahead = 0): string | undefined {
  const names = [...(levels?.keys() ?? [])].filter((name) => reader.lengthOf(name, ahead));
  return names.sort((a, b) => b.length - a.length)[0];
}

/** The number to beat, if it comes next. Throws a Problem if what does is neither that nor an option. */
function takeDifficulty(reader: WordReader, grammar: CheckGrammar, procedure: string): number | null {
  const { range, levels, options } = grammar;
  const word = reader.peek();
  const field = phrase(`difficulties.${procedure}`);
  const level = levelAt(reader, grammar);
  if (level) {
    reader.take(reader.lengthOf(level));
    return levels!.get(level)!;
  }
  if (!word || word.quoted || optionAt(reader, options)) return null;
  const value = numberOf(word);
  if (value === null)
    throw new Problem(levels ? "commands.notLevel" : "commands.notNumber", { field, number: word.text });
  if (isSigned(word) && nameStartsAt(reader, options, 1)) return null;
  if (isSigned(word) && word.afterComma) {
    if (value < range.min) return null;
    throw new Problem("commands.twoWays.number", { field, number: word.text });
  }
  return readNumber(reader.take(), field, range);
}

/** The length in words of each of the world's attributes that comes next, the shortest first. */
export function attributeLengths(reader: WordReader, { isAttribute }: Vocabulary): number[] {
  const most = reader.peek()?.quoted ? 1 : LONGEST_NAME;
  const lengths = Array.from({ length: most }, (_, index) => index + 1);
  return lengths.filter((length) => reader.peek(length - 1) && isAttribute(reader.next(length)));
}

/** A name that nobody has ends before any digit, `or`, Level or option. Empty if there is no name. */
function nameLengths(reader: WordReader, vocabulary: Vocabulary, grammar: CheckGrammar): number[] {
  const known = attributeLengths(reader, vocabulary);
  const first = reader.peek();
  const hasDigit = (ahead: number): boolean => /\p{N}/u.test(reader.peek(ahead)!.text);
  if (known.length > 0 || !first?.text || (!first.quoted && hasDigit(0))) return known;
  return [
    reader.lengthUntil(
      (ahead) =>
        hasDigit(ahead) ||
        !!reader.lengthOf("or", ahead) ||
        endsName(reader, grammar.options, ahead) ||
        !!levelAt(reader, grammar, ahead),
    ),
  ];
}

/** One reading for each place where the names that are left could end. `names` have been read. */
function readingsOf(
  reader: WordReader,
  vocabulary: Vocabulary,
  grammar: CheckGrammar,
  names: string[] = [],
): Partial<Command>[] {
  const start = reader.position;
  const lengths = names.length > 0 ? attributeLengths(reader, vocabulary) : nameLengths(reader, vocabulary, grammar);
  return lengths.flatMap((length) => {
    reader.position = start;
    const all = [...names, reader.take(length)];
    const [name = "", ...others] = all;
    const named = { name, unknown: !vocabulary.isAttribute(name) };
    if (reader.take(reader.lengthOf("or"))) {
      const longer = all.length < LIMITS.choices ? readingsOf(reader, vocabulary, grammar, all) : [];
      return longer.length > 0
        ? longer
        : { ...named, mistake: new Problem("choice.unknown", { limit: LIMITS.choices }) };
    }
    const said = orMistake(() =>
      readOptions(reader, grammar.options, { difficulty: takeDifficulty(reader, grammar, vocabulary.procedure) }),
    );
    return { ...said, ...named, ...(others.length > 0 && { alternatives: others }) };
  });
}

function quotedNames({ name = "", alternatives = [] }: Partial<Command>): string {
  return [name, ...alternatives].map(quote).join(" or ");
}

export function readCheck(reader: WordReader, vocabulary: Vocabulary, grammar: CheckGrammar): Partial<Command> {
  const readings = readingsOf(reader, vocabulary, grammar);
  const [shortest] = readings;
  if (!shortest) throw new Problem("commands.noAttribute", { procedure: vocabulary.procedure });
  const [one, other] = readings.filter(({ mistake }) => !mistake);
  if (one && !other) return one;
  const mistake = other
    ? new Problem("commands.twoWays.attribute", { one: quotedNames(one!), other: quotedNames(other) })
    : readings.at(-1)!.mistake;
  // A slip in a secret link must not show which attribute it is for.
  const secret = reader.words.some((word) => SECRETIVE.test(word.key));
  // Players are shown the shortest name, since the rest of a longer one may be the number.
  return { name: shortest.name, unknown: shortest.unknown, mistake, conceal: secret ? "everything" : undefined };
}
