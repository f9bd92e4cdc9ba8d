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
    const procedures = await welcome.getByRole("group", { name: "Games in use" }).getByRole("checkbox").all();
    expect(await accessibilityFaults(welcome)).toEqual([]);
    await expect(player.locator("#fourfold-welcome")).toHaveCount(0);

    for (const box of procedures) await box.uncheck();
    await welcome.getByRole("button", { name: "Begin" }).click();
    expect(await notifications(gm)).toEqual(["Choose at least one game."]);
    await procedures[0].check();
    await welcome.getByLabel("Reality Level").selectOption("10");
    await welcome.getByRole("button", { name: "Begin" }).dblclick();
    await expect
      .poll(() => settings(player, "pool", "lots", "task", "grit", "reality", "format", "welcomed"))
      .toEqual([true, false, false, false, 10, 3, true]);
    const [imported, offered] = await gm.evaluate(() => [
      game.actors.size,
      game.packs.get("fourfold.characters").index.size + game.packs.get("fourfold.npcs").index.size,
    ]);
    expect(imported).toBe(offered);

    await table.reload(gm);
    await table.settle();
    await expect(welcome).toHaveCount(0);
  });

  test("begins on a map where a player sees their character and can target the Ghoul @both", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await gm.getByLabel("Bryn Ashlock").selectOption("Player 1");
    await gm.getByRole("button", { name: "Begin" }).click();
    const player = await table.join("Player 1");
    await expect(player.locator(".token")).toHaveText([/Bryn/, /Ilse/, /Pell/, /Tock/, /Ghoul \(1\)/]);
    await player.getByRole("button", { name: "Target Ghoul" }).click();
    expect(await player.evaluate(() => [game.user.character.name, game.user.character.isOwner])).toEqual([
      "Bryn Ashlock",
      true,
    ]);
    const [scene] = table.stored("Scene");
    expect((scene.levels?.[0] ?? scene).background.src).toContain("sallow-abbey.svg");
    expect(new Set(scene.tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(5);
    await gm.getByLabel("Token Vision").click();
    await table.settle();
    await expect(player.locator(".token")).toHaveCount(5);

    // The way back, where Bryn changes hands and nothing is made twice.
    await gm.getByRole("button", { name: "Settings" }).click();
    await gm.getByRole("button", { name: "Open the welcome window" }).click();
    await expect(gm.getByLabel("Bryn Ashlock")).toHaveValue(table.userId("Player 1"));
    await gm.getByLabel("Bryn Ashlock").selectOption("Player 2");
    await gm.getByRole("button", { name: "Begin" }).click();
    await expect
      .poll(() => player.evaluate(() => [game.user.character, game.actors.getName("Bryn Ashlock").isOwner]))
      .toEqual([null, false]);
    expect(table.stored("Scene")).toHaveLength(1);

    // A player who changes to a character earlier in the list is not left without one.
    for (const [from, to] of [
      ["Bryn Ashlock", "Tock"],
      ["Tock", "Bryn Ashlock"],
    ]) {
      await expect(gm.locator("#fourfold-welcome")).toHaveCount(0);
      await gm.getByRole("button", { name: "Open the welcome window" }).click();
      await gm.getByRole("combobox", { name: from }).selectOption("No player");
      await gm.getByRole("combobox", { name: to }).selectOption("Player 1");
      await gm.getByRole("button", { name: "Begin" }).click();
      await expect.poll(() => player.evaluate(() => game.user.character?.name)).toBe(to);
    }
  });

  test("keeps the choices of a window closed by its cross, and an Assistant's cannot undo them", async ({ table }) => {
    const [assistant, gm] = [await table.join("Assistant"), await table.join("Gamemaster")];
    await assistant.locator("#fourfold-welcome [name=grit]").uncheck();
    await gm.locator("#fourfold-welcome [name=lots]").uncheck();
    await gm.locator("#fourfold-welcome").getByLabel("Reality Level").selectOption("10");
    await gm.getByRole("button", { name: "Close Window" }).click();
    await expect(assistant.locator("#fourfold-welcome [name=lots]")).not.toBeChecked();
    await assistant.getByRole("button", { name: "Begin" }).click();
    await expect.poll(() => settings(gm, "pool", "lots", "grit", "reality")).toEqual([true, false, false, 10]);
    await table.settle();
    expect(table.stored("Actor")).toEqual([]);
  });
});

test.describe("a world from a newer format", () => {
  test.use({ world: { firstStart: true, settings: { format: 4 } } });

  test("is left untouched, with a message", async ({ table }) => {
    const uuid = await table.createActor({ name: "Wren", items: [{ name: "Rope", type: "gear" }] });
    const gm = await table.join("Gamemaster");
    expect(await notifications(gm)).toEqual([expect.stringContaining("newer Fourfold (format 4")]);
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
