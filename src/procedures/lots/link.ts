import { readCheck, startsWithAttribute } from "../../engine/text/check-command.ts";
import type { Command } from "../../engine/text/command.ts";
import { type LinkOption, optionAt, orMistake, readOptions } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { CHECK_OPTIONS, concealOption, NOTE_OPTION } from "../../engine/text/request-options.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { WordReader } from "../../engine/text/words.ts";
import { LOTS_SCALES } from "./record/types.ts";

const options = [...CHECK_OPTIONS, concealOption("reason", "no reason", "no reason given")];

const SECRET_CASTING: LinkOption[] = [
  { words: ["secret"], read: () => ({ secret: true }) },
  { words: ["traceless", "no trace"], read: () => ({ secret: true, choices: { traceless: true } }) },
  NOTE_OPTION,
];

/** Any other words are what the casting is for. Null if it is none, or may be an attribute and its number. */
function readSecretCasting(text: string): Partial<Command> | null {
  const { title, ...said } = orMistake(() => readOptions(new WordReader(text), SECRET_CASTING));
  if (said.secret) return title ? { note: title, ...said } : said;
  const note = /^secret[\s,:;]+(\P{N}+)$/iu.exec(text)?.[1];
  return note ? { secret: true, note } : null;
}

/** A request with no attribute, or the GM's own casting. Null if it is neither. */
function readBare(text: string): Partial<Command> | null {
  const reader = new WordReader(text);
  const first = optionAt(reader, [...SECRET_CASTING, ...options])?.option;
  if (!first) return null;
  const said = readSecretCasting(text) ?? orMistake(() => readOptions(reader, options));
  // "Secret Lore 2" may be an attribute.
  return said.mistake && !first.takes ? null : said;
}

export const LOTS_LINK: LinkLanguage = {
  options,
  read(text, vocabulary) {
    const key = nameKey(text);
    if (key === "" || key === "secret") return { secret: key === "secret" };
    const bare = startsWithAttribute(text, vocabulary) ? null : readBare(text);
    return bare ?? readCheck(text, vocabulary, { range: LOTS_SCALES.difficulty, options });
  },
};
