import { parseCommand } from "../../../src/engine/text/command.ts";
import { readGritCommand } from "../../../src/procedures/grit/link.ts";
import { readLotsCommand } from "../../../src/procedures/lots/link.ts";
import { readPoolCommand } from "../../../src/procedures/pool/link.ts";
import { readTaskCommand } from "../../../src/procedures/task/link.ts";

const READERS = { pool: readPoolCommand, lots: readLotsCommand, task: readTaskCommand, grit: readGritCommand };

/** `levels` are the ten Levels' names in the user's language. */
export function parse(text, levels = []) {
  return parseCommand(text, READERS, ({ key }) => levels[key.split(".").at(-1)] ?? key);
}
