import type { Page } from "@playwright/test";
import type { Table } from "./table.ts";

export function attributes(procedure: string, ratings: Record<string, number>, more = {}) {
  return Object.entries(ratings).map(([name, rating]) => ({
    name,
    type: "attribute",
    system: { procedure, rating, ...more },
  }));
}

/** Player 1's character, with attributes for every procedure. */
export function createWren(table: Table, ...more: object[]) {
  const items = [
    ...attributes("pool", { Force: 2 }, { focus: 1 }),
    ...attributes("lots", { Prowess: 4, Ingenuity: 3, Intuition: 2 }),
    ...attributes("task", { Locks: 4, Lore: 2, Athletics: 3 }),
    { name: "Hammer blow", type: "effect", system: { features: [{ name: "Harm", rank: 2 }] } },
    ...more,
  ];
  return table.createActor({ name: "Wren", owners: ["Player 1"], items });
}

export function dialog(page: Page) {
  return page.locator(".ff-dialog");
}

/** The newest card as the server has it, once the table is quiet. */
export async function lastCard(table: Table) {
  await table.settle();
  const { system, whisper, blind } = table.stored("ChatMessage").at(-1);
  return { ...system.setup, moves: Object.values(system.moves ?? {}), whisper, blind };
}
