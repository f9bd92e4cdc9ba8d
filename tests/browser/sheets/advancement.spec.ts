import { accessibilityFaults, expect, notifications, openSheet, test } from "../support/index.ts";
import { attribute, button, update } from "./support.ts";

const ITEMS = [attribute("Prowess", "lots", 2), attribute("Survival", "lots", 2), attribute("Craft", "task", 1)];

function wren(table, developmentPoints) {
  const system = { ledger: { start: { reason: "award", amounts: { developmentPoints } } } };
  return table.createActor({ name: "Wren", owners: ["Player 1", "Player 2"], items: ITEMS, system });
}

/** Prowess, Survival and Development Points, as a macro reads them. */
const standing = (page, uuid) =>
  page.evaluate((of) => {
    const { items, system } = fromUuidSync(of);
    return [items.getName("Prowess").system.rating, items.getName("Survival").system.rating, system.developmentPoints];
  }, uuid);

async function offers(page, uuid) {
  const sheet = await openSheet(page, uuid);
  await sheet.getByText("Raise a Tier").click();
  return sheet.locator(".ff-raises");
}

const offer = (within, name) => within.getByRole("button", { name: `${name} to Tier` });

test("a raise is paid once, the GM is told on returning, and Undo refunds its price @both", async ({ table }) => {
  const actor = await wren(table, 8);
  const player = await table.join("Player 1");
  const raises = await offers(player, actor);
  await expect(raises.getByRole("button")).toHaveText([/Prowess to Tier 3\s+3 Development Points/, /Survival/]);
  await expect(raises).toContainText("House rule");
  expect(await accessibilityFaults(raises)).toEqual([]);
  await offer(raises, "Prowess").dblclick({ delay: 60 });
  await table.settle();
  expect(await standing(player, actor)).toEqual([3, 2, 5]);
  await offer(raises, "Prowess").click();
  await expect(raises).toBeHidden();
  expect(table.stored("Actor")[0].items[0].system.rating).toBe(4);

  const gm = await table.join("Gamemaster");
  const notices = gm.locator("#chat .chat-message");
  await expect(notices).toHaveText([
    /Wren: Prowess raised to Tier 3 for 3 Development Points, by Player 1\./,
    /Tier 4 for 4 Development Points, by Player 1\.Undo and refund/,
  ]);
  await expect(player.locator("#chat .chat-message")).toHaveCount(0);
  const copy = await gm.evaluate(
    async (of) => (await Actor.create({ ...fromUuidSync(of).toObject(), name: "Copy" })).uuid,
    actor,
  );
  await gm.evaluate(() => game.settings.set("fourfold", "raisePrice", 2));
  await button(notices, "Undo and refund").dblclick({ delay: 60 });
  await expect(notices).toHaveText([/Undo and refund/, /Undone and refunded/]);
  expect(await standing(gm, actor)).toEqual([3, 2, 5]);
  expect(await standing(gm, copy)).toEqual([4, 2, 1]);
  await expect(raises).toContainText("each Tier costs 2 Development Points");

  const prowess = await gm.evaluate((of) => fromUuidSync(of).items.getName("Prowess").uuid, actor);
  await update(gm, prowess, { "system.rating": 7 });
  await button(notices, "Undo and refund").click();
  await expect.poll(() => standing(player, actor)).toEqual([6, 2, 8]);
  await table.reload(gm);
  await table.settle();
  expect(table.stored("ChatMessage")).toHaveLength(2);
});

test("a raise does not bring an earlier one's notice back into the log", async ({ table }) => {
  const actor = await wren(table, 8);
  const gm = await table.join("Gamemaster");
  await offer(await offers(gm, actor), "Prowess").click();
  await table.settle();
  await table.seedMessages(150);
  await table.reload(gm);
  await offer(await offers(gm, actor), "Survival").click();
  await table.settle();
  await expect(gm.locator("#chat .chat-message:has(.ff-raise-notice)")).toHaveText([/Survival/]);
});

test("raises that cross on the network leave every Tier paid for @slow", async ({ table }) => {
  const actor = await wren(table, 10);
  const [one, two] = await Promise.all([table.join("Player 1"), table.join("Player 2")]);
  const [quick, slow] = [await offers(one, actor), await offers(two, actor)];
  const press = (within, name) => offer(within, name).dispatchEvent("click");

  // The slow one's raise to 3 arrives after the other has gone on to 4.
  table.delay("Player 2", 700);
  await press(slow, "Prowess");
  await press(quick, "Prowess");
  await expect(offer(quick, "Prowess")).toContainText("Tier 4");
  await press(quick, "Prowess");
  await table.settle();
  for (const page of [one, two]) expect(await standing(page, actor)).toEqual([4, 2, 3]);
  expect(table.stored("Actor")[0].items[0].system.rating).toBe(3);

  // Each spends the same points on another attribute.
  await update(one, actor, { "system.ledger.more": { reason: "award", amounts: { developmentPoints: 2 } } });
  await expect(offer(slow, "Prowess")).toBeVisible();
  await press(slow, "Survival");
  await press(quick, "Prowess");
  await expect.poll(() => notifications(two)).toEqual([expect.stringContaining("Survival was not raised")]);
  await table.settle();
  for (const page of [one, two]) expect(await standing(page, actor)).toEqual([5, 2, 0]);
});

test("an unlinked token raises its own attribute, and not its actor's", async ({ table }) => {
  const actor = await wren(table, 3);
  const token = await table.createToken(actor, { actorLink: false });
  const gm = await table.join("Gamemaster");
  await offer(await offers(gm, token.actorUuid), "Prowess").click();
  await expect(button(gm, "Undo and refund")).toBeVisible();
  await table.reload(gm);
  expect(await standing(gm, token.actorUuid)).toEqual([3, 2, 0]);
  expect(await standing(gm, actor)).toEqual([2, 2, 3]);
});

test("a connection that drops around a raise leaves both the payment and the Tier, or neither", async ({ table }) => {
  const actor = await wren(table, 8);
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  const before = await offers(player, actor);
  await table.disconnect(player);
  await offer(before, "Prowess").click();
  await table.reload(player);
  expect(await standing(player, actor)).toEqual([2, 2, 8]);

  // The server has stored it, and its answer is still on the way.
  const after = await offers(player, actor);
  table.delay("Player 1", 400);
  await offer(after, "Prowess").click();
  await gm.waitForFunction((of) => fromUuidSync(of).system.developmentPoints < 8, actor);
  await table.disconnect(player);
  expect(await standing(gm, actor)).toEqual([3, 2, 5]);
  await expect(button(gm, "Undo and refund")).toBeVisible();
});
