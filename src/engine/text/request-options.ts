/** The options that the links of several procedures share. */
import type { Concealment } from "../situation-types.ts";
import type { LinkOption } from "./options.ts";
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
  read: () => ({ audience: "asked" }),
  write: ({ audience }) => audience === "asked",
  describe: () => phrase("commands.whispered"),
};

export const NOTE_OPTION: LinkOption = {
  keyword: "note",
  takes: "sentence",
  secret: true,
  read: (note) => ({ note }),
  write: ({ note }) => note,
};

export const HEADING_OPTION: LinkOption = {
  keyword: "heading",
  takes: "sentence",
  read: (title) => ({ title }),
  write: ({ title }) => title,
  describe: ({ title }) => verbatim(title!),
};

const STAKES_OPTION: LinkOption = {
  keyword: "stakes",
  takes: "sentence",
  secret: true,
  read: (words) => ({ stakes: readStakes(words) }),
  write: ({ stakes }) => stakes && writeStakes(stakes),
  describe: ({ stakes }) => phrase("stakes.told", { stakes: stakesWords(stakes!) }),
};

export function concealOption(keyword: string, conceal: Concealment): LinkOption {
  return {
    keyword,
    read(_, before) {
      if ((before.conceal ?? conceal) !== conceal) throw new Problem("commands.twoConcealments");
      return { conceal };
    },
    write: (command) => command.conceal === conceal,
    describe: conceal === "nothing" ? undefined : () => phrase(`commands.conceals.${conceal}`),
  };
}

export const CONCEALED_OPTION = concealOption("concealed", "difficulty");

export const REQUEST_OPTIONS: LinkOption[] = [...MODIFIERS, STAKES_OPTION, WHISPER_OPTION, NOTE_OPTION];

/** For a procedure that rolls an attribute. */
export const CHECK_OPTIONS: LinkOption[] = [
  concealOption("open", "nothing"),
  CONCEALED_OPTION,
  {
    ...concealOption("secret", "everything"),
    write: ({ names, conceal }) => !!names?.length && conceal === "everything",
  },
  HEADING_OPTION,
  ...REQUEST_OPTIONS,
];
