import { type Locator, type Page } from "@playwright/test";
import { chatMessage, forceDice } from "../support/index.ts";
import type { Table } from "../support/table.ts";

export const ATTRIBUTES = [
  { name: "Force", type: "attribute", system: { procedure: "pool", rating: 2 } },
  { name: "Prowess", type: "attribute", system: { procedure: "lots", rating: 2 } },
  { name: "Locks", type: "attribute", system: { procedure: "task", rating: 3 } },
];

/** A character with an attribute for each procedure and five Portents. */
export function addCharacter(table: Table, name: string, owner: string, items = []) {
  const system = { ledger: { start: { reason: "award", amounts: { portents: 5 } } } };
  return table.createActor({ name, owners: [owner], system, items: [...ATTRIBUTES, ...items] });
}

/** Calls `roll.lots`, `request` or the like with these dice, and returns the id of the card. */
export async function post(page: Page, call: string, options: object, ...faces: number[]): Promise<string> {
  await forceDice(page, ...faces);
  return page.evaluate(
    async ([path, given]) => (await foundry.utils.getProperty(game.system.api, path)(given)).id,
    [call, options],
  );
}

/** Presses the button for `act`, such as "0:roll", and has it roll these dice. */
export async function press(card: Locator, act: string, ...faces: number[]) {
  if (faces.length > 0) await forceDice(card.page(), ...faces);
  await card.locator(`[data-act="${act}"]`).click();
}

export function cardOn(page: Page, id?: string) {
  return chatMessage(page, id).locator(".ff-card");
}

export function portentsOf(page: Page, actor: string) {
  return page.evaluate((uuid) => fromUuidSync(uuid).system.portents, actor);
}

export function movesOn(table: Table, id: string) {
  return Object.values(table.stored("ChatMessage").find(({ _id }) => _id === id).system.moves);
}

/** The notifications since the last call, which are then cleared off the screen. */
export function takeNotifications(page: Page): Promise<string[]> {
  return page.evaluate(() => (ui.notifications.clear(), sandbox.notifications.splice(0).map(({ text }) => text)));
}
