import { readCheck } from "../../engine/text/check-command.ts";
import type { Command } from "../../engine/text/command.ts";
import { type LinkOption, sentenceOption } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { HEADING_OPTION, NOTE_OPTION, WHISPER_OPTION } from "../../engine/text/request-options.ts";
import { TIER } from "../../rules/checks.ts";

const options: LinkOption[] = [
  HEADING_OPTION,
  sentenceOption(
    "qualities",
    ({ choices }) => (choices as { qualities?: string } | undefined)?.qualities,
    (qualities) => ({ choices: { qualities } }),
  ),
  { keyword: "living", read: () => ({ choices: { living: true } }) },
  WHISPER_OPTION,
  NOTE_OPTION,
];

export const ASSESS_LINK: LinkLanguage = {
  options,
  read(reader, vocabulary): Partial<Command> {
    const said = readCheck(reader, vocabulary, { range: TIER, options });
    if (said.mistake) return said;
    const { name, unknown, title, difficulty, choices, circumstances, alternatives } = said;
    if (!title) return { name, unknown, mistake: new Problem("commands.noThing") };
    if (circumstances ?? alternatives) return { name, unknown, mistake: new Problem("commands.assessModifier") };
    // With nothing to find out in it, a player may use the link.
    return difficulty === null && !choices ? { ...said, conceal: "nothing" } : said;
  },
};
