import { drop, expect, notifications, openSheet, test } from "../support/index.ts";
import { attribute, button, field, source, update, wrenWith } from "./support.ts";

test("Effects follow a renamed attribute, and point out a missing one or an unnamed Feature", async ({ table }) => {
  const effect = (name, rolledWith) => ({ name, type: "effect", system: { attribute: rolledWith } });
  const { actor, player, uuids } = await wrenWith(table, [
    attribute("Force", "pool"),
    attribute("Access", "pool"),
    attribute("Force", "task"),
    effect("Strike", "force"),
    effect("Pry", "Access"),
    { name: "Bad knee", type: "advantage", system: { value: -1 } },
  ]);
  const rolledWith = async () => {
    await table.settle();
    return (await source(player, actor)).items.slice(3, 5).map(({ system }) => system.attribute);
  };
  await update(player, uuids[2], { name: "Lifting" });
  expect(await rolledWith()).toEqual(["force", "Access"]);
  await player.evaluate(async ([force, access]) => {
    const [one, other] = [force, access].map((uuid) => fromUuidSync(uuid));
    await one.actor.updateEmbeddedDocuments("Item", [
      { _id: one.id, name: "Access" },
      { _id: other.id, name: "Might" },
    ]);
  }, uuids);
  expect(await rolledWith()).toEqual(["Access", "Might"]);

  const sheet = await openSheet(player, actor);
  await button(sheet, "Traits and gear").click();
  const strike = await openSheet(player, uuids[3]);
  await expect(player.locator(".ff-flaw")).toHaveCount(0);
  await player.evaluate(async (of) => Boolean(await fromUuidSync(of).delete()), uuids[0]);
  await button(strike, "Add Feature").click();
  const flaws = ["Rolled with Access, but Wren has no such attribute.", "Feature 1 has no name."];
  for (const window of [sheet, strike]) await expect(window.locator(".ff-flaw")).toHaveText(flaws);

  const knee = await openSheet(player, uuids[5]);
  await expect(knee.locator(".window-title")).toHaveText("Adversity: Bad knee");
  await expect(knee.locator(".ff-identity p")).toHaveText("Adversity");
  await update(player, uuids[5], { system: { value: 1 } });
  await expect(knee.locator(".window-title")).toHaveText(/^Advantage.*: Bad knee/);
});

test("a rating off its scale is refused, and one stored anyway can be mended @both", async ({ table }) => {
  const { actor, player, uuids } = await wrenWith(table, [
    attribute("Locks", "task", 4),
    attribute("Lore", "task", 15),
  ]);
  await update(player, uuids[0], { system: { rating: 15 } });
  await player.evaluate(
    async ([of, item]) => Boolean(await fromUuidSync(of).createEmbeddedDocuments("Item", [item])),
    [actor, attribute("Craft", "task", -1)],
  );
  expect(await notifications(player)).toEqual(Array(2).fill("Level must be a whole number from 0 to 9."));
  await table.reload(player);
  const sheet = await openSheet(player, actor);
  await expect(sheet.locator(".ff-tile .ff-rating")).toHaveText(["4", "9"]);
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await field(sheet, "Lore Level").fill("5");
  await player.keyboard.press("Enter");
  await expect.poll(async () => (await source(player, uuids[1])).system.rating).toBe(5);
});

test("a dropped item or folder shows where it was dropped, or says why it does not", async ({ table }) => {
  const gear = (name) => ({ name, type: "gear" });
  const actor = await table.createActor({ name: "Wren", items: [gear("Rope"), gear("Lamp")] });
  const [kit] = await table.seed("Folder", [{ name: "Kit", type: "Item" }]);
  const [inner] = await table.seed("Folder", [{ name: "Inner", type: "Item", folder: kit }]);
  const [key, lucky] = await table.seed("Item", [
    gear("Key"),
    { name: "Lucky", type: "advantage" },
    { ...gear("Flint"), folder: kit },
    { ...attribute("Guile", "pool"), folder: kit },
    { ...attribute("guile", "pool"), folder: inner },
    { ...gear("Chalk"), folder: inner },
  ]);
  const gm = await table.join("Gamemaster");
  const sheet = await openSheet(gm, actor);
  const rows = sheet.locator('[data-key="gear"] .ff-entry b');
  await drop(sheet.locator(".ff-pane"), { type: "Item", uuid: `Item.${key}` });
  await expect(rows).toHaveText(["Rope", "Lamp", "Key"]);
  await drop(rows.nth(1), { type: "Folder", uuid: `Folder.${kit}` });
  await expect(rows).toHaveText(["Rope", "Flint", "Chalk", "Lamp", "Key"]);
  await gm.evaluate(() => game.settings.set("fourfold", "task", false));
  await drop(rows.first(), { type: "Item", uuid: `Item.${lucky}` });
  await expect
    .poll(() => notifications(gm))
    .toEqual([expect.stringContaining("already has an attribute called Guile"), expect.stringMatching(/on: Lucky/)]);
  expect((await source(gm, actor)).items).toHaveLength(7);
});
