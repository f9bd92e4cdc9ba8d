import type { Command } from "../../engine/text/command.ts";
import { type LinkOption, optionAt, readOptions, sentenceOption, takeSentence } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { phrase } from "../../engine/text/phrase.ts";
import { REQUEST_OPTIONS } from "../../engine/text/request-options.ts";

function kindIn({ choices }: Partial<Command>): string | undefined {
  return (choices as { kind?: string } | undefined)?.kind;
}

const options: LinkOption[] = [
  {
    ...sentenceOption("kind", kindIn, (kind) => ({ choices: { kind } })),
    describe: (command) => !!kindIn(command) && phrase("commands.kind", { kind: kindIn(command)! }),
  },
  ...REQUEST_OPTIONS,
];

export const GRIT_LINK: LinkLanguage = {
  options,
  read(reader) {
    const hasTask = reader.continues() && !(reader.peek()!.beforeColon && optionAt(reader, options));
    return readOptions(reader, options, { name: hasTask ? takeSentence(reader, options) : "", conceal: "nothing" });
  },
};
