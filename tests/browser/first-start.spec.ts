import { readFile } from "node:fs/promises";
import { accessibilityFaults, expect, notifications, test } from "./support/index.ts";

const settings = (page, ...names) =>
  page.evaluate((all) => all.map((name) => game.settings.get("fourfold", name)), names);

test.describe("a new world", () => {
  test.use({ world: { firstStart: true } });

  test("asks its GM once, and is stamped with the format", async ({ table }) => {
    const player = await table.join("Player 1");
    const gm = await table.join("Gamemaster");
    const welcome = gm.locator("#fourfold-welcome");
    await expect(welcome).toBeVisible();
    const procedures = await welcome.getByRole("group").getByRole("checkbox").all();
    expect(await accessibilityFaults(welcome)).toEqual([]);
    await expect(player.locator("#fourfold-welcome")).toHaveCount(0);

    for (const box of procedures) await box.uncheck();
    await welcome.getByRole("button", { name: "Begin" }).click();
    expect(await notifications(gm)).toEqual(["Choose at least one game."]);
    await procedures[0].check();
    await welcome.getByRole("combobox").selectOption("10");
    await welcome.getByRole("button", { name: "Begin" }).dblclick();
    await expect
      .poll(() => settings(player, "pool", "lots", "task", "grit", "reality", "format", "welcomed"))
      .toEqual([true, false, false, false, 10, 2, true]);
    const [imported, offered] = await gm.evaluate(() => [
      game.actors.size,
      game.packs.get("fourfold.characters").index.size + game.packs.get("fourfold.npcs").index.size,
    ]);
    expect(imported).toBe(offered);

    await table.reload(gm);
    await table.settle();
    await expect(welcome).toHaveCount(0);
  });
});

test.describe("a world from a newer format", () => {
  test.use({ world: { firstStart: true, settings: { format: 3 } } });

  test("is left untouched, with a message", async ({ table }) => {
    const uuid = await table.createActor({ name: "Wren", items: [{ name: "Rope", type: "gear" }] });
    const gm = await table.join("Gamemaster");
    expect(await notifications(gm)).toEqual([expect.stringContaining("newer Fourfold (format 3")]);
    await gm.evaluate(async (of) => {
      const actor = await fromUuid(of);
      for (const document of [actor.items.getName("Rope"), actor]) {
        await document.update({ name: "Changed" });
        await document.delete();
      }
      await Actor.implementation.create({ name: "Moss", type: "npc" });
      await actor.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear" }]);
    }, uuid);
    await table.settle();
    expect(table.writes).toEqual([]);
  });
});

test("only a GM on an early build of generation 14 is told to update @both", async ({ table, context }) => {
  expect(await notifications(await table.join("Assistant"))).toEqual([]);
  const body = `game.release.build = 360;${await readFile("dist/fourfold.mjs", "utf8")}`;
  await context.route("**/fourfold.mjs", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  const warnings = table.generation === 14 ? [expect.stringContaining("Update Foundry to 14.361")] : [];
  expect(await notifications(await table.join("Gamemaster"))).toEqual(warnings);
  expect(await notifications(await table.join("Player 1"))).toEqual([]);
});
