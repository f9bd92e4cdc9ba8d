import { readCheck } from "../../engine/text/check-command.ts";
import type { CommandReader } from "../../engine/text/command.ts";
import { POOL_SCALES } from "./record/types.ts";

export const readPoolCommand: CommandReader = (text, vocabulary) =>
  readCheck(text, vocabulary, { range: POOL_SCALES.difficulty });
