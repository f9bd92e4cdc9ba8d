import type { CommandReader } from "../../engine/text/command.ts";

export const readGritCommand: CommandReader = (command, text) => {
  command.name = text;
};
