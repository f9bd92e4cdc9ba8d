import { type CommandReader, readCheck } from "../../engine/text/command.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { LOTS_SCALES } from "./record/types.ts";

export const readLotsCommand: CommandReader = (command, text) => {
  command.secret = nameKey(text) === "secret";
  if (text && !command.secret) readCheck(command, text, LOTS_SCALES.difficulty);
};
