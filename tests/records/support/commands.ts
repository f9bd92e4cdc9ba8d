import { parseCommand } from "../../../src/engine/text/parse-command.ts";
import { nameKey } from "../../../src/engine/text/typed.ts";
import { ASSESS_LINK } from "../../../src/procedures/assess/link.ts";
import { GRIT_LINK } from "../../../src/procedures/grit/link.ts";
import { LOTS_LINK } from "../../../src/procedures/lots/link.ts";
import { POOL_LINK } from "../../../src/procedures/pool/link.ts";
import { TASK_LINK } from "../../../src/procedures/task/link.ts";

export const LANGUAGES = { pool: POOL_LINK, lots: LOTS_LINK, assess: ASSESS_LINK, task: TASK_LINK, grit: GRIT_LINK };

const ATTRIBUTES = [
  "Prowess",
  "Intuition",
  "Force",
  "Force Open",
  "Locks",
  "Lore",
  "Lore Master",
  "K9 Handling",
  "Spell Caster",
  "Secret Doors",
];

export const PROCEDURES = Object.keys(LANGUAGES);

export function isAttribute(name) {
  return ATTRIBUTES.map(nameKey).includes(nameKey(name));
}

/** `levels` are the ten Levels' names in the user's language. */
export function parse(text, levels = [], knows = isAttribute) {
  const translate = ({ key }) => levels[key.split(".").at(-1)] ?? key;
  return parseCommand(text, LANGUAGES, (procedure) => ({ procedure, isAttribute: knows, translate }));
}
