import type { Page } from "@playwright/test";
import type { Table } from "../../browser/support/table.ts";

const attribute = (name: string, procedure: string, more = {}) => ({
  name,
  type: "attribute",
  system: { procedure, rating: 3, ...more },
});

const KINDS = [
  (name: string) => attribute(name, "task"),
  (name: string) => ({ name, type: "advantage", system: { value: 2, situation: "In the dark" } }),
  (name: string) => ({ name, type: "effect", system: { features: [{ name: "Harm", rank: 2 }] } }),
  (name: string) => ({ name, type: "gear", system: { tier: 2, circumstance: 1 } }),
];

/** A character, Player 1's unless told, with this many items, of every type, and Portents to spare. */
export function createCharacter(
  table: Table,
  name: string,
  itemCount = 50,
  more: { owner?: string; items?: object[]; ledger?: object; flags?: object } = {},
) {
  const rolled = [
    attribute("Force", "pool", { focus: 2, burden: 1 }),
    attribute("Prowess", "lots"),
    attribute("Locks", "task"),
  ];
  const rest = Array.from({ length: itemCount - rolled.length }, (_, index) => KINDS[index % 4](`Item ${index}`));
  const ledger = { start: { reason: "award", amounts: { portents: 9999 } }, ...more.ledger };
  return table.createActor({
    name,
    owners: [more.owner ?? "Player 1"],
    items: [...rolled, ...rest, ...(more.items ?? [])],
    system: { ledger },
    flags: more.flags ?? {},
  });
}

export function call(page: Page, path: string[], options: object): Promise<string> {
  return page.evaluate(
    async ([keys, given]) => (await keys.reduce((at, key) => at[key], game.system.api)(given)).id,
    [path, options],
  );
}

/** A log of real cards, a quarter of them still waiting on the character. */
export async function seedLog(table: Table, actor: string, messages: number) {
  const gm = await table.join("Gamemaster");
  await call(gm, ["request"], { procedure: "task", actors: [actor], attribute: "Locks", difficulty: 3 });
  await call(gm, ["roll", "pool"], { actor, attribute: "Force", focus: 1, burden: 1, opposition: 2 });
  await call(gm, ["roll", "task"], { actor, attribute: "Locks", level: 3 });
  await call(gm, ["roll", "lots"], { actor, attribute: "Prowess", difficulty: 3 });
  await table.leave(gm);
  for (const card of table.stored("ChatMessage")) await table.seedMessages(Math.round(messages / 4) - 1, card);
}
