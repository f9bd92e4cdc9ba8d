/** The words of a journal link or a chat command: `/procedure name number open`. */
import { type Phrase, Problem } from "./phrase.ts";
import { nameKey, readText } from "./typed.ts";

export interface Command {
  procedure: string;
  /** An attribute, or the task of a Test of Grit. */
  name: string;
  /** Nobody has this attribute. An NPC can still roll it, but it may be a slip that holds the number. */
  unknown: boolean;
  difficulty: number | null;
  /** Players may see the number. */
  open: boolean;
  /** The GM's secret casting. */
  secret: boolean;
  mistake: Problem | null;
}

/** What a command is read against. */
export interface Vocabulary {
  procedure: string;
  /** Whether anyone in the world has an attribute of this name for this procedure. */
  isAttribute: (name: string) => boolean;
  translate: (words: Phrase) => string;
}

/** Reads the words after a procedure's name. */
export type CommandReader = (text: string, vocabulary: Vocabulary) => Partial<Command>;

/** The source of a pattern for any spaces and invisible characters. */
export const GAP = String.raw`[\s\p{Default_Ignorable_Code_Point}]*`;

/** The source of a pattern for how the commands of these procedures start. */
export function commandStart(procedures: string[]): string {
  return `${GAP}/(?:${procedures.join("|")})(?![\\p{L}\\p{N}_-])`;
}

function blankCommand(procedure: string): Command {
  return { procedure, name: "", unknown: false, difficulty: null, open: false, secret: false, mistake: null };
}

/** Null if the text is not one of our commands. `readers` are keyed by procedure. */
export function parseCommand(
  typed: string,
  readers: Record<string, CommandReader>,
  vocabularyOf: (procedure: string) => Vocabulary,
): Command | null {
  const text = typed.replaceAll(/\s+/g, " ");
  const start = new RegExp(`^${commandStart(Object.keys(readers))}`, "iu").exec(text)?.[0];
  if (!start) return null;
  const procedure = nameKey(start).slice(1);
  try {
    const read = readers[procedure]!(readText(text.slice(start.length)), vocabularyOf(procedure));
    return { ...blankCommand(procedure), ...read };
  } catch (mistake) {
    if (!(mistake instanceof Problem)) throw mistake;
    return { ...blankCommand(procedure), mistake };
  }
}
