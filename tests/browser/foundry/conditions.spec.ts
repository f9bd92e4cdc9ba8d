import { expect, openSheet, test } from "../support/index.ts";

const icons = (page, name) =>
  page
    .locator(".token", { hasText: name })
    .locator(".token-effects img")
    .evaluateAll((images) => images.map(({ alt }) => alt));

test("a macro's condition is an icon on its token, and on that token alone @both", async ({ table }) => {
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc" });
  const { actorUuid } = await table.createToken(ghoul, { name: "First" });
  await table.createToken(ghoul, { name: "Second" });
  const gm = await table.join("Gamemaster");
  const made = await gm.evaluate(async (uuid) => {
    const data = { type: "condition", name: "Cut", system: { features: [{ name: "Harm", rank: 2 }] } };
    const [effect] = await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data]);
    return effect.toObject();
  }, actorUuid);
  expect(made.img).toMatch(/condition\.svg$/);
  expect(made.system).toMatchObject({ features: [{ name: "Harm", rank: 2 }], modifier: 0, injury: false });
  await table.settle();
  expect([await icons(gm, "First"), await icons(gm, "Second")]).toEqual([["Cut"], []]);
});

test("the four states and their status icons keep in step, from either side @both", async ({ table }) => {
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"] });
  await table.createToken(wren);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const rested = (await openSheet(player, wren)).getByRole("switch", { name: "Rested" });
  table.delay("Player 1", 40);
  await player.evaluate(async () => {
    for (const rested of [false, true, false]) await game.user.character.update({ "system.rested": rested });
  });
  await expect.poll(() => table.writes.filter(({ action }) => action === "create").length).toBeGreaterThan(0);
  await table.settle();
  table.delay("Player 1", 0);
  await expect.poll(() => icons(gm, "Wren")).toEqual(["Tired"]);
  await expect(rested).not.toBeChecked();

  await gm.getByRole("button", { name: "Statuses of Wren" }).click();
  await gm.locator("#token-hud").getByRole("button", { name: "Tired" }).click();
  await expect(rested).toBeChecked();
  await gm.locator("#token-hud").getByRole("button", { name: "Hungry" }).click();
  await expect.poll(() => table.stored("Actor")[0].system.fed).toBe(false);
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).effects.contents[0].update({ disabled: true })).id, wren);
  await expect.poll(() => table.stored("Actor")[0].system.fed).toBe(true);
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).update({ "system.fed": false })).id, wren);
  await expect.poll(() => icons(player, "Wren")).toEqual(["Hungry"]);

  const made = await gm.evaluate(async () => {
    const ready = await game.packs.get("fourfold.npcs").getDocuments();
    const shade = await Actor.implementation.create({ name: "Shade", type: "npc", system: { soul: false } });
    const statuses = { soul: "soulless", healthy: "unwell", rested: "tired", fed: "hungry" };
    return [shade, ...ready].map(({ system, temporaryEffects }) => ({
      lacked: Object.keys(statuses).flatMap((state) => (system[state] ? [] : statuses[state])),
      shown: temporaryEffects.flatMap((effect) => [...effect.statuses]),
    }));
  });
  expect(made[0].shown).toEqual(["soulless"]);
  for (const { lacked, shown } of made) expect(shown).toEqual(lacked);
});
