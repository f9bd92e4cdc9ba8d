/** The options that the links of several procedures share. */
import type { Concealment } from "../situation-types.ts";
import { type LinkOption, sentenceOption } from "./options.ts";
import { phrase, Problem, verbatim } from "./phrase.ts";
import { readStakes, stakesWords, writeStakes } from "./stakes.ts";

const MODIFIERS: LinkOption[] = [
  { keyword: "modifier", takes: "modifier" },
  { keyword: "bonus", takes: "modifier", sign: 1 },
  { keyword: "penalty", takes: "modifier", sign: -1 },
  {
    keyword: "only",
    takes: "name",
    read(only, { circumstances = [] }) {
      const last = circumstances.at(-1);
      if (!last || last.only) throw new Problem("commands.onlyWhat");
      return { circumstances: circumstances.with(-1, { ...last, only }) };
    },
  },
];

export const WHISPER_OPTION: LinkOption = {
  keyword: "whisper",
  read: () => ({ whisper: true }),
  write: ({ whisper }) => whisper,
  describe: ({ whisper }) => whisper && phrase("commands.whispered"),
};

export const NOTE_OPTION: LinkOption = {
  ...sentenceOption(
    "note",
    ({ note }) => note,
    (note) => ({ note }),
  ),
  secret: true,
};

export const HEADING_OPTION: LinkOption = {
  ...sentenceOption(
    "heading",
    ({ title }) => title,
    (title) => ({ title }),
  ),
  describe: ({ title }) => !!title && verbatim(title),
};

export function concealOption(keyword: string, conceal: Concealment): LinkOption {
  return {
    keyword,
    read(_, before) {
      if ((before.conceal ?? conceal) !== conceal) throw new Problem("commands.twoConcealments");
      return { conceal };
    },
    write: (command) => command.conceal === conceal,
    describe: (command) =>
      command.conceal === conceal && conceal !== "nothing" && phrase(`commands.conceals.${conceal}`),
  };
}

const STAKES_OPTION: LinkOption = {
  ...sentenceOption(
    "stakes",
    ({ stakes }) => stakes && writeStakes(stakes),
    (words) => ({ stakes: readStakes(words) }),
  ),
  secret: true,
  describe: ({ stakes }) => stakes && phrase("stakes.told", { stakes: stakesWords(stakes) }),
};

export const CONCEALED_OPTION = concealOption("concealed", "difficulty");

export const REQUEST_OPTIONS: LinkOption[] = [...MODIFIERS, STAKES_OPTION, WHISPER_OPTION, NOTE_OPTION];

/** For a procedure that rolls an attribute. */
export const CHECK_OPTIONS: LinkOption[] = [
  concealOption("open", "nothing"),
  CONCEALED_OPTION,
  { ...concealOption("secret", "everything"), write: ({ name, conceal }) => !!name && conceal === "everything" },
  HEADING_OPTION,
  ...REQUEST_OPTIONS,
];
