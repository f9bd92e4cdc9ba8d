import { type LinkOption, optionAt, readOptions, takeSentence } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { phrase } from "../../engine/text/phrase.ts";
import { CONCEALED_OPTION, REQUEST_OPTIONS } from "../../engine/text/request-options.ts";

const KIND_OPTION: LinkOption<{ kind: string }> = {
  keyword: "kind",
  takes: "sentence",
  read: (kind) => ({ choices: { kind } }),
  write: ({ choices }) => choices?.kind,
  describe: ({ choices }) => phrase("commands.kind", { kind: choices!.kind! }),
};

const OUTSIDE_TASK = [KIND_OPTION, ...REQUEST_OPTIONS];

/** `concealed` is a word that a task may well have in it. */
const options = [...OUTSIDE_TASK, CONCEALED_OPTION];

export const GRIT_LINK: LinkLanguage = {
  options,
  read(reader) {
    const hasTask = reader.continues() && !(reader.peek()!.beforeColon && optionAt(reader, options));
    const task = hasTask && takeSentence(reader, OUTSIDE_TASK);
    return { names: task ? [task] : [], conceal: "nothing", ...readOptions(reader, options) };
  },
};
