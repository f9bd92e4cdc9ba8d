/** The words of a journal link or a chat command: `/procedure name number open`. */
import type { Range } from "../../rules/checks.ts";
import { type Phrase, phrase, Problem } from "./phrase.ts";
import { nameKey, readNumber, readText, wholeNumber } from "./typed.ts";

export interface Command {
  procedure: string;
  /** An attribute, or the task of a Test of Grit. Even with a mistake, it holds no part of the number. */
  name: string;
  difficulty: number | null;
  /** Players may see the number. */
  open: boolean;
  /** The GM's secret casting. */
  secret: boolean;
  mistake: Problem | null;
}

/** Reads the words after a procedure's name into the command. It may throw a Problem. */
export type CommandReader = (command: Command, text: string, translate: (words: Phrase) => string) => void;

/** The source of a pattern for how the commands of these procedures start. */
export function commandStart(procedures: string[]): string {
  return `/(?:${procedures.join("|")})(?![\\p{L}\\p{N}_-])`;
}

/** Alike but for one letter that is wrong, missing or extra, or two that are swapped. */
function resembles(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  return [x.slice(1), x].includes(y.slice(1)) || x.slice(1) === y || x === `${y[1]}${y[0]}${y.slice(2)}`;
}

/** Cuts before anything that could have been meant as the number, so that a slip never shows it as part of a name. */
function cut(text: string, levels: string[]): [name: string, rest: string] {
  const quoted = /^["“”„](.*?)["“”](.*)/.exec(text);
  if (quoted) return [quoted[1]!, quoted[2]!];
  const words = text.replace(/ open$/i, "").split(" ");
  let end = words.findIndex((word) => /\p{N}/u.test(word));
  if (/^[+\-−‐-—]$/.test(words[end - 1] ?? "")) end--;
  if (end < 0) {
    end = words.findIndex((word, index) => {
      const [key, rest] = [nameKey(word).replaceAll(/\p{P}/gu, ""), nameKey(words.slice(index).join(" "))];
      return levels.some((level) => level === rest || level === key || (index > 0 && resembles(key, level)));
    });
  }
  const name = words.slice(0, end < 0 ? undefined : end).join(" ");
  return [name.replace(/ ?[,:]$/, ""), text.slice(name.length)];
}

/** An attribute, its number and `open`. `levels` are names for the numbers from 0 up, and may go round more than once. */
export function readCheck(command: Command, text: string, range: Range, levels: string[] = []): void {
  const { procedure } = command;
  const [name, rest] = cut(text, levels);
  const number = rest.replace(/(^| )open$/i, "").trim();
  command.name = name.trim();
  command.open = number !== rest.trim();
  if (!command.name) throw new Problem("commands.noAttribute", { procedure });
  if (!number) return;
  const level = levels.indexOf(nameKey(number));
  const field = phrase(`difficulties.${procedure}`);
  if (level < 0 && wholeNumber(number) === null) {
    throw new Problem(levels.length > 0 ? "commands.notLevel" : "commands.notNumber", { field, number });
  }
  command.difficulty = level < 0 ? readNumber(number, field, range) : level % (range.max + 1);
}

/** Null if the text is not one of our commands. `readers` are keyed by procedure. */
export function parseCommand(
  typed: string,
  readers: Record<string, CommandReader>,
  translate: (words: Phrase) => string,
): Command | null {
  const text = typed.trim().replaceAll(/\s+/g, " ");
  const start = new RegExp(`^${commandStart(Object.keys(readers))}`, "iu").exec(text)?.[0];
  if (!start) return null;
  const procedure = nameKey(start.slice(1));
  const command: Command = { procedure, name: "", difficulty: null, open: false, secret: false, mistake: null };
  try {
    readers[procedure]?.(command, readText(text.slice(start.length)), translate);
  } catch (mistake) {
    if (!(mistake instanceof Problem)) throw mistake;
    command.mistake = mistake;
  }
  return command;
}
