import { type CommandReader, readCheck } from "../../engine/text/command.ts";
import { POOL_SCALES } from "./record/types.ts";

export const readPoolCommand: CommandReader = (command, text) => readCheck(command, text, POOL_SCALES.difficulty);
