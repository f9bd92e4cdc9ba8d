import { parseCommand } from "../../../src/engine/text/command.ts";
import { nameKey } from "../../../src/engine/text/typed.ts";
import { readGritCommand } from "../../../src/procedures/grit/link.ts";
import { readLotsCommand } from "../../../src/procedures/lots/link.ts";
import { readPoolCommand } from "../../../src/procedures/pool/link.ts";
import { readTaskCommand } from "../../../src/procedures/task/link.ts";

const READERS = { pool: readPoolCommand, lots: readLotsCommand, task: readTaskCommand, grit: readGritCommand };

const ATTRIBUTES = ["Prowess", "Force", "Force Open", "Locks", "Lore", "Lore Master", "K9 Handling", "Spell Caster"];

export const PROCEDURES = Object.keys(READERS);

export function isAttribute(name) {
  return ATTRIBUTES.map(nameKey).includes(nameKey(name));
}

/** `levels` are the ten Levels' names in the user's language. */
export function parse(text, levels = []) {
  const translate = ({ key }) => levels[key.split(".").at(-1)] ?? key;
  return parseCommand(text, READERS, (procedure) => ({ procedure, isAttribute, translate }));
}
