import { accessibilityFaults, expect, notifications, openSheet, test } from "../support/index.ts";
import { attribute, button, field, update } from "./support.ts";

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
  return sheet.locator("[data-procedure=lots] > .ff-raises");
}

const offer = (within, name) => within.getByRole("button", { name: `${name} to Tier` });

async function undoButtons(page, uuid) {
  const sheet = await openSheet(page, uuid);
  await button(sheet, "Chronicle").click();
  return sheet.getByRole("button", { name: "Undo and refund" });
}

test("a raise is paid once, the GM is told, and Undo refunds its price and tells the player @both", async ({
  table,
}) => {
  const actor = await wren(table, 8);
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  const raises = await offers(player, actor);
  await expect(raises.getByRole("button")).toHaveText([/Prowess to Tier 3\s+3 Development Points/, /Survival/]);
  expect(await accessibilityFaults(raises)).toEqual([]);
  await offer(raises, "Prowess").dblclick({ delay: 60 });
  await table.settle();
  expect(await standing(player, actor)).toEqual([3, 2, 5]);
  await offer(raises, "Prowess").click();
  await expect(raises).toBeHidden();
  await table.settle();
  expect(table.stored("Actor")[0].items[0].system.rating).toBe(4);
  expect(await notifications(gm)).toEqual([
    "Wren: Prowess raised to Tier 3 for 3 Development Points, by Player 1.",
    "Wren: Prowess raised to Tier 4 for 4 Development Points, by Player 1.",
  ]);

  const copy = await gm.evaluate(
    async (of) => (await Actor.create({ ...fromUuidSync(of).toObject(), name: "Copy" })).uuid,
    actor,
  );
  await gm.evaluate(() => game.settings.set("fourfold", "raisePrice", 2));
  const undo = await undoButtons(gm, actor);
  await undo.dblclick({ delay: 60 });
  await table.settle();
  expect(await standing(gm, actor)).toEqual([3, 2, 5]);
  expect(await standing(gm, copy)).toEqual([4, 2, 1]);
  expect(await notifications(player)).toEqual([
    "Wren: Prowess raised to Tier 4 was undone. Refunded: 4 Development Points.",
  ]);
  await expect(raises).toContainText(/Prowess to Tier 4\s+2 Development Points/);

  const prowess = await gm.evaluate((of) => fromUuidSync(of).items.getName("Prowess").uuid, actor);
  await update(gm, prowess, { "system.rating": 7 });
  await undo.click();
  await expect.poll(() => standing(player, actor)).toEqual([6, 2, 8]);
  expect(table.stored("ChatMessage")).toEqual([]);
});

test.describe("without Cast Lots", () => {
  test.use({ world: { settings: { lots: false, developmentRate: 2 } } });

  test("an award is told with its reason and raises a Level, in order by the server's clock", async ({ table }) => {
    const actor = await wren(table, 1);
    const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
    await player.evaluate(async () => {
      const { now } = Date;
      Date.now = () => now() - 2 * 3_600_000;
      await game.time.sync();
    });
    await button(await openSheet(gm, actor), "Award").click();
    await field(gm, "How many").fill("3");
    await gm.getByLabel("Reason").fill("<b>The bridge</b>");
    await gm.keyboard.press("Enter");
    await expect.poll(() => notifications(player)).toEqual(["Wren is awarded 3 Story Points: <b>The bridge</b>"]);

    const sheet = await openSheet(player, actor);
    await expect(sheet).not.toContainText("Portents");
    await sheet.getByText("Raise a Level").click();
    await button(sheet, "Craft to Level 2 2 Story Points, 1 Development Point").click();
    await expect(field(sheet, "Story Points")).toHaveValue("1");
    await button(sheet, "Chronicle").click();
    await expect(sheet.locator(".ff-chronicle > li")).toHaveText([/Craft raised to Level 2/, /The bridge/, /Awarded/]);
  });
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
  await expect.poll(() => notifications(two)).toContainEqual(expect.stringContaining("Survival was not raised"));
  await table.settle();
  for (const page of [one, two]) expect(await standing(page, actor)).toEqual([5, 2, 0]);
});

test("an unlinked token raises its own attribute, and not its actor's", async ({ table }) => {
  const actor = await wren(table, 3);
  const token = await table.createToken(actor, { actorLink: false });
  const gm = await table.join("Gamemaster");
  await offer(await offers(gm, token.actorUuid), "Prowess").click();
  await expect(await undoButtons(gm, token.actorUuid)).toBeVisible();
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
  await expect(await undoButtons(gm, actor)).toBeVisible();
});
