import { type Command, commandStart, type Vocabulary } from "./command.ts";
import { type LinkOption, orMistake } from "./options.ts";
import { nameKey, readText } from "./typed.ts";
import { WordReader } from "./words.ts";

/** What the commands of one procedure can say. */
export interface LinkLanguage {
  /** Reads the words after the procedure's name. Throws a Problem. */
  read(reader: WordReader, vocabulary: Vocabulary): Partial<Command>;
  options: LinkOption[];
}

/** Null if the text is not one of our commands. `languages` are keyed by procedure. */
export function parseCommand(
  typed: string,
  languages: Record<string, LinkLanguage>,
  vocabularyOf: (procedure: string) => Vocabulary,
): Command | null {
  const text = typed.replaceAll(/\s+/g, " ");
  const start = new RegExp(`^${commandStart(Object.keys(languages))}`, "iu").exec(text)?.[0];
  if (!start) return null;
  const procedure = nameKey(start).slice(1);
  const read = orMistake(() =>
    languages[procedure]!.read(new WordReader(readText(text.slice(start.length))), vocabularyOf(procedure)),
  );
  return { procedure, names: [], difficulty: null, ...read };
}
