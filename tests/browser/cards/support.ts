import type { Locator, Page } from "@playwright/test";
import { button, chatMessage, expect, forceDice } from "../support/index.ts";
import type { Table } from "../support/table.ts";

export { button };

/** Wren's FOCUS 3, 4, 5, 6 and BURDEN 1, 3, 5. Against 2 the suggested pair is 4 and 3: a Win, 2 Profit, 1 Waste. */
export const WRENS_POOL = [3, 4, 5, 6, 1, 3, 5];

function attribute(name, procedure, rating, dice = {}) {
  return { name, type: "attribute", system: { procedure, rating, ...dice } };
}

function effect(name, ranks, bonuses: string[] = []) {
  const features = Object.entries(ranks).map(([feature, rank]) => ({ name: feature, rank }));
  return { name, type: "effect", system: { features, bonuses } };
}

export function holding(portents) {
  return { ledger: { start: { reason: "award", amounts: { portents } } } };
}

/** Player 1's Wren and Player 2's Odo, and a ghoul whose sheet neither may read. */
export async function createCast(table: Table, portents = 5) {
  const wren = await table.createActor({
    name: "Wren",
    owners: ["Player 1"],
    observers: ["Player 2"],
    system: holding(portents),
    items: [
      attribute("Force", "pool", 2, { focus: 3, burden: 2 }),
      attribute("Prowess", "lots", 4),
      attribute("Locks", "task", 4),
      attribute("Athletics", "task", 3),
      effect("Hooked spear", { Harm: 3, Reach: 1 }, ["Knock back"]),
    ],
  });
  const odo = await table.createActor({
    name: "Odo",
    owners: ["Player 2"],
    system: holding(portents),
    items: [
      attribute("Force", "pool", 1, { focus: 1, burden: 1 }),
      attribute("Prowess", "lots", 2),
      attribute("Athletics", "task", 5),
      effect("Cudgel", { Harm: 2 }),
    ],
  });
  const ghoul = await table.createActor({
    name: "Ghoul",
    type: "npc",
    system: { fallback: { pool: 0, lots: 7, task: 3 } },
    items: [attribute("Force", "pool", 1), attribute("Prowess", "lots", 3), effect("Claws", { Harm: 2 })],
  });
  return { wren, odo, ghoul };
}

export function join(table: Table, ...users: string[]) {
  return Promise.all(users.map((user) => table.join(user)));
}

/** Posts a card through the API, such as `roll.lots` or `request`, and returns its id once this tab shows it. */
export async function post(page: Page, call: string, options: object, faces: number[] = []): Promise<string> {
  await forceDice(page, ...faces);
  const id = await page.evaluate(
    async ([path, given]) => (await foundry.utils.getProperty(game.system.api, path)(given)).id,
    [call, options] as const,
  );
  await expect(chatMessage(page, id)).toBeAttached();
  return id;
}

export async function lastId(table: Table): Promise<string> {
  await table.settle();
  return table.stored("ChatMessage").at(-1)._id;
}

export function card(page: Page, id: string) {
  return chatMessage(page, id).locator(".ff-card");
}

export function seat(page: Page, id: string, index: number) {
  return card(page, id).locator(".ff-seat").nth(index);
}

/** Says yes when it is asked about 2 or 3 Portents. */
async function spendPortents(within: Locator, name: string | RegExp) {
  const yes = button(within.locator(".ff-form"), name);
  if (await yes.count()) return yes.click();
  const first = button(within, name).last();
  const asks = await first.evaluate((it) => it.ariaPressed === "false" && /[23] Portents/.test(it.textContent));
  await first.click();
  if (asks) await yes.click();
}

/** Clicks these buttons in turn. */
export async function press(within: Locator, ...names: (string | RegExp)[]) {
  for (const name of names) {
    if (/Re-tell|Blot-out/.test(String(name))) await spendPortents(within, name);
    else await button(within, name).last().click();
  }
}

/** Clicks a button that rolls, and has the dice show these faces. */
export async function pressToRoll(within: Locator, name: string | RegExp, ...faces: number[]) {
  await forceDice(within.page(), ...faces);
  await press(within, name);
}

/** Shift-clicks an attribute or an Effect on a sheet, which rolls it with no dialog. */
export async function quickRoll(sheet: Locator, name: string, ...faces: number[]) {
  await forceDice(sheet.page(), ...faces);
  await sheet
    .locator("[data-action^=roll]", { hasText: name })
    .first()
    .click({ modifiers: ["Shift"] });
}

export function dialog(page: Page) {
  return page.locator(".application:has(.ff-dialog-foot)");
}

export function verdict(within: Locator) {
  return within.locator(".ff-told .ff-verdict > b");
}

export async function expectDice(within: Locator, ...faces: (number | "?")[]) {
  await expect(within.locator(".ff-die b")).toHaveText(faces.map(String));
}

/** An Effect as delivered, such as `["Harm 4", "Reach 1"]`. */
export function delivered(within: Locator) {
  return within.locator('[data-key="effect"] .ff-row');
}

/** A balance as the server has it. */
export function points(table: Table, actor: string, currency = "portents"): number {
  const { ledger } = table.stored("Actor").find(({ _id }) => actor.endsWith(_id)).system;
  return Object.values(ledger).reduce((sum, { amounts }) => sum + (amounts[currency] ?? 0), 0);
}

export function storedMoves(table: Table, id: string): string[] {
  const { moves } = table.stored("ChatMessage").find(({ _id }) => _id === id).system;
  return Object.values(moves).map(({ kind }) => kind);
}

/** The whole message as this tab has drawn it, less its id and its age. */
export function messageHTML(page: Page, id: string) {
  return chatMessage(page, id).evaluate((row, own) => {
    const copy = row.cloneNode(true);
    copy.querySelector("time").remove();
    return copy.outerHTML.replaceAll(own, "");
  }, id);
}

/** Returns a function that says how often the message's elements have been touched since. */
export async function watch(page: Page, id: string) {
  const seen = await chatMessage(page, id).evaluateHandle((row) => {
    const records = [];
    const observer = new MutationObserver((found) => records.push(...found));
    observer.observe(row, { subtree: true, childList: true, attributes: true, characterData: true });
    return { row, records };
  });
  return () => seen.evaluate(({ row, records }) => records.length + Number(!row.isConnected));
}
