import { accessibilityFaults, drop, expect, notifications, openSheet, test } from "../support/index.ts";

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
    return { ...effect.toObject(), isTemporary: effect.isTemporary };
  }, actorUuid);
  // On 14 it would expire as soon as the world's time moved on.
  expect(made.isTemporary).toBe(table.generation === 13);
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
  await table.settle();
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).effects.contents[0].update({ disabled: true })).id, wren);
  await expect.poll(() => table.stored("Actor")[0].system.fed).toBe(true);
  await table.settle();
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).update({ "system.fed": false })).id, wren);
  await expect.poll(() => icons(player, "Wren")).toEqual(["Hungry"]);

  const made = await gm.evaluate(async () => {
    const ready = await game.packs.get("fourfold.npcs").getDocuments();
    const shade = await Actor.implementation.create({ name: "Shade", type: "npc", system: { soul: false } });
    const statuses = { soul: "soulless", healthy: "unwell", rested: "tired", fed: "hungry" };
    return [shade, ...ready].map(({ system, appliedEffects }) => ({
      lacked: Object.keys(statuses).flatMap((state) => (system[state] ? [] : statuses[state])),
      shown: appliedEffects.flatMap((effect) => [...effect.statuses]),
    }));
  });
  expect(made[0].shown).toEqual(["soulless"]);
  for (const { lacked, shown } of made) expect(shown).toEqual(lacked);
});

test("an owner adds, edits, reduces, drags and removes conditions, and the GM sees them", async ({ table }) => {
  const claws = { type: "condition", name: "Claws", img: "icons/svg/skull.svg" };
  const effects = [
    { ...claws, system: { features: [{ name: "Harm", rank: 2 }] } },
    { name: "Module's aura", description: '<h2>Aura</h2><p>Warm.</p><section class="secret">Cursed.</section>' },
  ];
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], observers: ["Player 2"], effects });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await gm.keyboard.press("Shift+P");
  const party = gm.locator(".ff-party .ff-combatant");
  const sheet = await openSheet(player, wren);
  const list = sheet.locator(".ff-conditions");
  const enter = async (label, text) => {
    await list.getByLabel(label, { exact: true }).fill(text);
    await player.keyboard.press("Tab");
    await table.settle();
  };

  await list.getByRole("button", { name: "Add condition" }).click();
  await expect(list.getByLabel("Name")).toBeFocused();
  await enter("Name", "<b>Bite");
  await enter("Features", "harm 3; Fever");
  await enter("Modifier", "−6");
  await expect(list.getByLabel("Modifier")).toHaveValue("");
  expect(await notifications(player)).toEqual(["Modifier must be a whole number from −5 to 5."]);
  await enter("Modifier", "− 1");
  await enter("Notes", "<i>Deep [[1d6]]");
  await list.getByRole("checkbox", { name: "Injury" }).check();
  await expect(sheet.getByRole("switch", { name: "Injured, not ill" })).toBeChecked();
  await expect(party).toContainText(/Harm 5\s+<b>Bite −1 · Fever 1 · Claws · Module's aura/);
  await expect
    .poll(() => table.stored("Actor")[0].effects[2])
    .toMatchObject({
      description: `<p>&lt;i&gt;Deep ${'<span class="ff-inert">[</span>'.repeat(2)}1d6]]</p>`,
      system: { modifier: -1, injury: true },
    });
  expect(await accessibilityFaults(list)).toEqual([]);

  await list
    .getByRole("button", { name: "harm 3: reduce by 1" })
    .evaluate((button) => [button.click(), button.click()]);
  await expect(list.locator(".ff-totals")).toHaveText("Harm 3, Fever 1");
  await sheet.getByRole("button", { name: "Biography" }).click();
  await drop(sheet, { type: "Item", uuid: "Compendium.fourfold.conditions.Item.conBadlyWounded0" });
  await expect(list.locator(".ff-totals")).toHaveText("Harm 6, Fever 1");
  expect(table.stored("Actor")[0].items ?? []).toEqual([]);

  const observed = (await openSheet(await table.join("Player 2"), wren)).locator(".ff-conditions");
  await observed.getByRole("button", { name: "Module's aura" }).click();
  await expect(observed).toContainText("Aura Warm.");
  await expect(observed).not.toContainText("Cursed");
  await expect(observed.getByRole("button")).toHaveText(["Claws", "Module's aura", "<b>Bite", "Badly Wounded"]);

  await party.getByRole("button", { name: "Harm 6" }).click();
  for (const name of ["Claws", "Module's aura"]) await party.getByRole("button", { name: `Remove ${name}` }).click();
  await expect(list.locator("li")).toHaveText([/Bite/, /Badly Wounded/]);
});

test("a player who has only a glimpse of an NPC is shown none of its conditions' numbers", async ({ table }) => {
  const effects = [
    { type: "condition", name: "Held", img: "icons/svg/skull.svg", system: { features: [{ name: "Hold", rank: 47 }] } },
  ];
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", ownership: { default: 1 }, effects });
  await table.createToken(await table.createActor({ name: "Wren", owners: ["Player 1"] }), {
    sight: { enabled: true },
  });
  await table.createToken(ghoul);
  const player = await table.join("Player 1");
  await expect(await openSheet(player, ghoul)).not.toContainText("Held");
  expect(await icons(player, "Ghoul")).toEqual(["Held"]);
  expect(await player.locator("body").innerHTML()).not.toContain("Hold");
});
