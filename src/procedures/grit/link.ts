import type { Command } from "../../engine/text/command.ts";
import { isMarkedOption, type LinkOption, optionAt, orMistake, readOptions } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { phrase } from "../../engine/text/phrase.ts";
import { REQUEST_OPTIONS } from "../../engine/text/request-options.ts";
import { isSigned, quote, WordReader } from "../../engine/text/words.ts";

function kindIn({ choices }: Command): string | undefined {
  return (choices as { kind?: string } | undefined)?.kind;
}

const options: LinkOption[] = [
  {
    words: ["kind", "kind of task"],
    takes: "words",
    read: (kind) => ({ choices: { kind } }),
    write: (command) => kindIn(command) && `kind ${quote(kindIn(command)!)}`,
    describe: (command) => !!kindIn(command) && phrase("commands.kind", { kind: kindIn(command)! }),
  },
  ...REQUEST_OPTIONS,
];

/** A task may be any words, so options start only after its quotes or a comma, or with `note:` and the like. */
function readGrit(text: string): Partial<Command> {
  const reader = new WordReader(text);
  const { words } = reader;
  if (words.length === 1 && words[0]!.quoted) return { name: words[0]!.text };
  for (const [index, word] of words.entries()) {
    reader.position = index;
    const isQuoted = index === 1 && words[0]!.quoted;
    const option = optionAt(reader, options)?.option;
    const setOff = (word.afterBreak || isQuoted) && (option || isSigned(word));
    // What is surely an option is never taken for more of the task: it may be a note.
    const isSure = isMarkedOption(reader, options) || ((setOff || words[0]!.quoted) && option?.takes === "sentence");
    if (!setOff && !isSure) continue;
    const said = orMistake(() => readOptions(reader, options));
    const name = isQuoted ? words[0]!.text : text.slice(0, words[index - 1]?.end ?? 0);
    if (!said.mistake || isSure || isQuoted || isSigned(word)) return { ...said, name, open: true };
  }
  return { name: text };
}

export const GRIT_LINK: LinkLanguage = { options, read: readGrit };
