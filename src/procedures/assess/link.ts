import { readCheck } from "../../engine/text/check-command.ts";
import type { Command } from "../../engine/text/command.ts";
import type { LinkOption } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { Problem, verbatim } from "../../engine/text/phrase.ts";
import { AUDIENCE_OPTIONS, NOTE_OPTION } from "../../engine/text/request-options.ts";
import { quote } from "../../engine/text/words.ts";
import { TIER } from "../../rules/checks.ts";

const options: LinkOption[] = [
  {
    words: ["of", "on", "target"],
    takes: "words",
    read: (title) => ({ title }),
    write: ({ title }) => title && `of ${quote(title)}`,
    describe: ({ title }) => !!title && verbatim(title),
  },
  { words: ["qualities", "quality"], takes: "sentence", read: (qualities) => ({ choices: { qualities } }) },
  { words: ["living", "alive"], read: () => ({ choices: { living: true } }) },
  ...AUDIENCE_OPTIONS,
  NOTE_OPTION,
];

export const ASSESS_LINK: LinkLanguage = {
  options,
  read(text, vocabulary): Partial<Command> {
    const said = readCheck(text, vocabulary, { range: TIER, options });
    if (said.mistake) return said;
    const { name, unknown, title, difficulty, choices } = said;
    if (!title) return { name, unknown, mistake: new Problem("commands.noThing") };
    // With nothing to find out in it, a player may use the link.
    return { ...said, open: difficulty === null && !choices };
  },
};
