import { readCheck } from "../../engine/text/check-command.ts";
import type { LinkOption } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { CHECK_OPTIONS } from "../../engine/text/request-options.ts";
import { POOL_SCALES } from "./record/types.ts";

/** Each counts dice beyond those that the character has. */
const options: LinkOption[] = [
  { words: ["focus", "focus dice", "focus die"], takes: "modifier", sign: 1 },
  { words: ["burden", "burden dice", "burden die"], takes: "modifier", sign: -1 },
  ...CHECK_OPTIONS,
];

export const POOL_LINK: LinkLanguage = {
  options,
  read: (text, vocabulary) => readCheck(text, vocabulary, { range: POOL_SCALES.difficulty, options }),
};
