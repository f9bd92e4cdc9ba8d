import { readCheck } from "../../engine/text/check-command.ts";
import type { LinkOption } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { CHECK_OPTIONS } from "../../engine/text/request-options.ts";
import { POOL_SCALES } from "./record/types.ts";

/** Each counts dice beyond those that the character has. */
const options: LinkOption[] = [
  { keyword: "focus", takes: "modifier", sign: 1 },
  { keyword: "burden", takes: "modifier", sign: -1 },
  ...CHECK_OPTIONS,
];

export const POOL_LINK: LinkLanguage = {
  options,
  read: (reader, vocabulary) => readCheck(reader, vocabulary, { range: POOL_SCALES.difficulty, options }),
};
