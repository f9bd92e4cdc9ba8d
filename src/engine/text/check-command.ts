/** A command that asks for an attribute to be rolled: its name, then its number, then options in any order. */
import type { Range } from "../../rules/checks.ts";
import type { Command, Vocabulary } from "./command.ts";
import { countsNextOption, isNamedAfter, type LinkOption, orMistake, readOptions } from "./options.ts";
import { phrase, Problem } from "./phrase.ts";
import { nameKey, readNumber } from "./typed.ts";
import { isSigned, numberOf, WordReader, wordsOf } from "./words.ts";

export interface CheckGrammar {
  range: Range;
  /** Names for the numbers from 0 up, one list for each language. */
  levels?: string[][];
  options: LinkOption[];
}

/** Words that may stand before the number to beat. */
const LEAD_INS = ["task level", "level", "difficulty", "opposition", "tier", "against", "vs.", "vs", "dc"];

/** The start of a word that conceals the reason, however the rest of it is spelt. */
const SECRETIVE = /^(?:sec|hid|blin|conce|reas)/;

function takeLevel(reader: WordReader, levels: string[][]): number | null {
  const named = levels.flatMap((names) =>
    names.map((name, level) => ({ level, length: reader.lengthOf(nameKey(name)) })),
  );
  const [longest] = named.sort((a, b) => b.length - a.length);
  if (!longest?.length) return null;
  reader.take(longest.length);
  return longest.level;
}

/** A signed number is a modifier if a name follows it, or if the number to beat is never so low. */
function isModifier(reader: WordReader, { range, options }: CheckGrammar): boolean {
  if (countsNextOption(reader, options)) return true;
  if (!isSigned(reader.peek())) return false;
  const value = numberOf(reader.peek())!;
  reader.position++;
  const named = isNamedAfter(reader, options);
  reader.position--;
  return named || (value < 0 && range.min >= 0);
}

function readAfterName(text: string, grammar: CheckGrammar, procedure: string): Partial<Command> {
  const { range, levels, options } = grammar;
  const field = phrase(`difficulties.${procedure}`);
  const reader = new WordReader(text);
  const number = reader.text.slice(reader.peek()?.start);
  const unread = new Problem(levels ? "commands.notLevel" : "commands.notNumber", { field, number });
  const leadIn = reader.take(LEAD_INS.map((words) => reader.lengthOf(words)).find(Boolean) ?? 0);
  const said = orMistake(() => {
    const isNumber = numberOf(reader.peek()) !== null && (leadIn || !isModifier(reader, grammar));
    const difficulty = isNumber ? readNumber(reader.take(), field, range) : takeLevel(reader, levels ?? []);
    if (leadIn && difficulty === null) throw unread;
    return { ...readOptions(reader, options, unread), difficulty };
  });
  // A slip in a secret link must not show which attribute it is for.
  const secret = said.mistake && reader.words.some((word) => SECRETIVE.test(word.key));
  return secret ? { ...said, conceal: "everything" } : said;
}

interface Split {
  name: string;
  rest: string;
}

/** Each place where the name could end, the shortest name first. */
function splitsOf(text: string): Split[] {
  const words = text.split(" ").filter(nameKey);
  return words.map((_, index) => {
    const [, name = "", mark] = /^(.*?)(?: ?([,;|])| ?:)?$/s.exec(words.slice(0, index + 1).join(" ")) ?? [];
    return { name, rest: [mark ?? "", ...words.slice(index + 1)].join(" ") };
  });
}

/** Quotes settle where the name ends; else the world's attributes do; else it ends before any digit or comma. */
function likelySplits(text: string, { isAttribute }: Vocabulary): Split[] {
  const [first] = wordsOf(text);
  if (first?.quoted) return first.text ? [{ name: first.text, rest: text.slice(first.end).replace(/^:/, "") }] : [];
  const splits = splitsOf(text).filter(({ name }) => name);
  const known = splits.filter(({ name }) => isAttribute(name));
  return known.length > 0 ? known : splits.filter(({ name }) => !/[\p{N},;|]| [+−\p{Pd}]$/u.test(name));
}

export function startsWithAttribute(text: string, { isAttribute }: Vocabulary): boolean {
  return splitsOf(text).some(({ name }) => isAttribute(name));
}

/** The shortest name that makes sense wins, so "Lore Master" is Lore at a Level even where it is also an attribute. */
export function readCheck(text: string, vocabulary: Vocabulary, grammar: CheckGrammar): Partial<Command> {
  const { procedure, isAttribute } = vocabulary;
  const readings = likelySplits(text, vocabulary).map(({ name, rest }) => ({
    name,
    unknown: !isAttribute(name),
    ...readAfterName(rest, grammar, procedure),
  }));
  const [shortest] = readings;
  if (!shortest) return { mistake: new Problem("commands.noAttribute", { procedure }) };
  const longest = readings.at(-1)!;
  // "+2" is the number to beat wherever it can be.
  const [sound] = readings
    .filter(({ mistake }) => !mistake)
    .sort((a, b) => (a.circumstances?.length ?? 0) - (b.circumstances?.length ?? 0));
  // The longest name explains a mistake best, but players are shown a known one, and the rest of it may be the number.
  return sound ?? (longest.unknown ? longest : { ...longest, name: shortest.name });
}
