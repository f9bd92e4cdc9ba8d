/** The options that the links of several procedures share. */
import type { Concealment } from "../situation-types.ts";
import type { LinkOption } from "./options.ts";
import { phrase, Problem, verbatim } from "./phrase.ts";
import { quote } from "./words.ts";

const MODIFIERS: LinkOption[] = [
  { words: ["modifier", "mod", "circumstance"], takes: "modifier" },
  { words: ["bonus"], takes: "modifier", sign: 1 },
  { words: ["penalty"], takes: "modifier", sign: -1 },
  {
    words: ["only", "only for"],
    takes: "words",
    read(only, { circumstances = [] }) {
      const last = circumstances.at(-1);
      if (!last) throw new Problem("commands.onlyWhat");
      return { circumstances: circumstances.with(-1, { ...last, only }) };
    },
  },
];

export const AUDIENCE_OPTIONS: LinkOption[] = [
  {
    words: ["whisper", "whispered", "private", "privately", "audience asked"],
    read: () => ({ whisper: true }),
    write: ({ whisper }) => whisper && "whisper",
    describe: ({ whisper }) => whisper && phrase("commands.whispered"),
  },
  { words: ["public", "audience table"], read: () => ({}) },
];

export const NOTE_OPTION: LinkOption = {
  words: ["note", "gm note", "private note"],
  takes: "sentence",
  read: (note) => ({ note }),
  write: ({ note }) => note && `note ${quote(note)}`,
};

const OPEN_OPTION: LinkOption = {
  words: ["open", "conceal nothing"],
  read: () => ({ open: true }),
  write: ({ open }) => open && "open",
};

export function concealOption(conceal: Exclude<Concealment, "nothing">, ...words: string[]): LinkOption {
  const spelt = `conceal ${conceal}`;
  return {
    words: [...words, spelt, `hide ${conceal}`],
    read: () => ({ conceal }),
    // With no attribute before them, the short words may mean something else.
    write: (command) => command.conceal === conceal && (command.name ? words[0] : spelt),
    describe: (command) => command.conceal === conceal && phrase(`commands.conceals.${conceal}`),
  };
}

export const REQUEST_OPTIONS: LinkOption[] = [...MODIFIERS, ...AUDIENCE_OPTIONS, NOTE_OPTION];

/** For a procedure that rolls an attribute. */
export const CHECK_OPTIONS: LinkOption[] = [
  OPEN_OPTION,
  concealOption("difficulty", "concealed", "conceal", "conceal number", "hide number"),
  concealOption("everything", "secret", "secretly", "hidden", "blind", "conceal all"),
  {
    words: ["heading", "title"],
    takes: "words",
    read: (title) => ({ title }),
    write: ({ title }) => title && `heading ${quote(title)}`,
    describe: ({ title }) => !!title && verbatim(title),
  },
  ...REQUEST_OPTIONS,
];
