import { readCheck } from "../../engine/text/check-command.ts";
import type { Command } from "../../engine/text/command.ts";
import type { LinkOption } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { HEADING_OPTION, NOTE_OPTION, WHISPER_OPTION } from "../../engine/text/request-options.ts";
import { TIER } from "../../rules/checks.ts";

/** What the GM's link says of the thing, for the players to find out. */
export interface Findings {
  qualities: string;
  living: boolean;
}

const options: LinkOption<Findings>[] = [
  HEADING_OPTION,
  {
    keyword: "qualities",
    takes: "sentence",
    read: (qualities) => ({ choices: { qualities } }),
    write: ({ choices }) => choices?.qualities,
  },
  { keyword: "living", read: () => ({ choices: { living: true } }) },
  WHISPER_OPTION,
  NOTE_OPTION,
];

export const ASSESS_LINK: LinkLanguage = {
  options,
  read(reader, vocabulary): Partial<Command> {
    const said = readCheck(reader, vocabulary, { range: TIER, options });
    if (said.mistake) return said;
    const { names, unknown, title, difficulty, choices, circumstances } = said;
    if (!title) return { names, unknown, mistake: new Problem("commands.noThing") };
    if (circumstances || names.length > 1) return { names, unknown, mistake: new Problem("commands.assessModifier") };
    // With nothing to find out in it, a player may use the link.
    return { ...said, conceal: difficulty === null && !choices ? "nothing" : "difficulty" };
  },
};
