/** A command that asks for an attribute to be rolled: its name, then its number, then options in any order. */
import type { Range } from "../../rules/checks.ts";
import type { Command, Vocabulary } from "./command.ts";
import { figure, phrase, Problem } from "./phrase.ts";
import { nameKey, wholeNumber } from "./typed.ts";

/** What some words say, given what came before them, or null if they are not this clause. */
export type Clause = (words: string, before: Partial<Command>) => Partial<Command> | null;

export interface CheckGrammar {
  range: Range;
  /** Names for the numbers from 0 up, one list for each language. */
  levels?: string[][];
  /** What may follow the number, besides `open`. */
  options?: Clause[];
}

/** Enough for a Level's name in any language. */
const LONGEST_CLAUSE = 4;

const OPEN: Clause = (words) => (nameKey(words) === "open" ? { open: true } : null);

function numberClause({ range, levels = [] }: CheckGrammar, procedure: string): Clause {
  const named = new Map(levels.flatMap((names) => names.map((name, level) => [nameKey(name), level] as const)));
  return (words) => {
    const difficulty = named.get(nameKey(words)) ?? wholeNumber(words);
    if (difficulty === null) return null;
    if (difficulty >= range.min && difficulty <= range.max) return { difficulty };
    const field = phrase(`difficulties.${procedure}`);
    return { mistake: new Problem("input.number", { field, min: figure(range.min), max: figure(range.max) }) };
  };
}

/** The longest run of leading words that is one of the clauses, and the words that are left. */
function takeClause(words: string[], clauses: Clause[], before: Partial<Command>): [Partial<Command>, string[]] | null {
  for (let length = Math.min(words.length, LONGEST_CLAUSE); length > 0; length--) {
    for (const clause of clauses) {
      const read = clause(words.slice(0, length).join(" "), before);
      if (read) return [{ ...before, ...read }, words.slice(length)];
    }
  }
  return null;
}

function readAfterName(words: string[], grammar: CheckGrammar, procedure: string): Partial<Command> {
  let [read, left] = takeClause(words, [numberClause(grammar, procedure)], {}) ?? [{}, words];
  while (left.length > 0 && !read.mistake) {
    const taken = takeClause(left, [OPEN, ...(grammar.options ?? [])], read);
    if (!taken) {
      const key = grammar.levels ? "commands.notLevel" : "commands.notNumber";
      return { mistake: new Problem(key, { field: phrase(`difficulties.${procedure}`), number: words.join(" ") }) };
    }
    [read, left] = taken;
  }
  return read;
}

function wordsOf(text: string): string[] {
  return text.split(" ").filter(nameKey);
}

interface Split {
  name: string;
  rest: string[];
}

/** Each place where the name could end, the shortest name first. */
function splitsOf(text: string): Split[] {
  const words = wordsOf(text);
  return words.map((_, index) => ({
    name: words
      .slice(0, index + 1)
      .join(" ")
      .replace(/ ?[,:]$/, ""),
    rest: words.slice(index + 1),
  }));
}

/** Quotes settle where the name ends; else the world's attributes do; else it ends before any digit. */
function likelySplits(text: string, { isAttribute }: Vocabulary): Split[] {
  const quoted = /^["“”„«「](.*?)["“”»」][,:]?(.*)/.exec(text);
  if (quoted) return [{ name: quoted[1]!.trim(), rest: wordsOf(quoted[2]!) }].filter(({ name }) => name);
  const splits = splitsOf(text).filter(({ name }) => name);
  const known = splits.filter(({ name }) => isAttribute(name));
  return known.length > 0 ? known : splits.filter(({ name }) => !/\p{N}| [+−\p{Pd}]$/u.test(name));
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
  // The longest name explains a mistake best, but players are shown a known one, and the rest of it may be the number.
  return readings.find(({ mistake }) => !mistake) ?? (longest.unknown ? longest : { ...longest, name: shortest.name });
}
