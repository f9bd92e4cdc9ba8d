import { readCheck } from "../../engine/text/check-command.ts";
import type { CommandReader } from "../../engine/text/command.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { LOTS_SCALES } from "./record/types.ts";

export const readLotsCommand: CommandReader = (text, vocabulary) => {
  const key = nameKey(text);
  if (key === "" || key === "secret") return { secret: key === "secret" };
  return readCheck(text, vocabulary, { range: LOTS_SCALES.difficulty });
};
