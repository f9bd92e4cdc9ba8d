import type { Command } from "../../engine/text/command.ts";
import { type LinkOption, optionAt, readOptions, sentenceOption, takeSentence } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { phrase } from "../../engine/text/phrase.ts";
import { CONCEALED_OPTION, REQUEST_OPTIONS } from "../../engine/text/request-options.ts";

function kindIn({ choices }: Partial<Command>): string | undefined {
  return (choices as { kind?: string } | undefined)?.kind;
}

const OUTSIDE_TASK: LinkOption[] = [
  {
    ...sentenceOption("kind", kindIn, (kind) => ({ choices: { kind } })),
    describe: (command) => !!kindIn(command) && phrase("commands.kind", { kind: kindIn(command)! }),
  },
  ...REQUEST_OPTIONS,
];

/** `concealed` is a word that a task may well have in it. */
const options = [...OUTSIDE_TASK, CONCEALED_OPTION];

export const GRIT_LINK: LinkLanguage = {
  options,
  read(reader) {
    const hasTask = reader.continues() && !(reader.peek()!.beforeColon && optionAt(reader, options));
    const name = hasTask ? takeSentence(reader, OUTSIDE_TASK) : "";
    return { name, conceal: "nothing", ...readOptions(reader, options) };
  },
};
