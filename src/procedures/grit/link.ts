import type { CommandReader } from "../../engine/text/command.ts";

export const readGritCommand: CommandReader = (text) => ({ name: text });
