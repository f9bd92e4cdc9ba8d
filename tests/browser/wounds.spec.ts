import { dialog } from "./support/dialogs.ts";
import { accessibilityFaults, drop, expect, notifications, openSheet, test } from "./support/index.ts";
import { button, openPanel } from "./support/panel.ts";

const condition = (name, features = {}, more = {}) => ({
  type: "condition",
  name,
  img: "icons/svg/sleep.svg",
  system: { features: Object.entries(features).map(([feature, rank]) => ({ name: feature, rank })), ...more },
});
const wound = (name, Harm) => ({ ...condition(name, { Harm }, { injury: true }), img: "icons/svg/aura.svg" });

const give = (page, uuid, ...effects) =>
  page.evaluate(
    async ([actor, data]) => (await fromUuidSync(actor).createEmbeddedDocuments("ActiveEffect", data)).length,
    [uuid, effects],
  );

const icons = (page, name) => page.locator(".token", { hasText: name }).locator(".token-effects img");

test("like wounds are one icon, a row tells its conditions, and one can be dropped on it @both", async ({ table }) => {
  const effects = [
    ...Array.from({ length: 6 }, () => wound("Claws", 1)),
    wound("Bite", 1),
    condition("Blessed", {}, { modifier: 1 }),
    condition("Held", { Hold: 2, Duration: 2 }),
    { ...condition("Warded", { Protection: 2 }), disabled: true },
  ];
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], system: { fed: false }, effects });
  await table.createToken(wren);
  const { gm, row } = await openPanel(table);
  await expect(icons(gm, "Wren")).toHaveCount(3);
  await expect(row("Wren").locator(".ff-totals")).toHaveText("Harm 7");
  await expect(row("Wren").locator(".ff-mentions")).toHaveText(
    "Hungry · Blessed +1 · Warded (switched off) · Hold 2 · Claws ×6 · Bite · Held (Duration 2)",
  );
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).effects.contents[0].delete()).id, wren);
  await expect(row("Wren")).toContainText("Claws ×5");
  await expect(icons(gm, "Wren")).toHaveCount(3);

  const uuid = await gm.evaluate(async () => {
    const ready = await fromUuid("Compendium.fourfold.conditions.Item.conDazzled000000");
    return (await Item.implementation.create(game.items.fromCompendium(ready))).uuid;
  });
  const sheet = await openSheet(gm, uuid);
  await sheet.getByLabel("Modifier").fill("−3");
  await gm.keyboard.press("Tab");
  await table.settle();
  await drop(row("Wren"), { type: "Item", uuid });
  await expect(row("Wren")).toContainText("Dazzled −3");
  await drop(row("Wren"), { type: "Actor", uuid: wren });
  await expect.poll(() => notifications(gm)).toEqual([expect.stringContaining("Only a condition can be dropped")]);
});

test("ending a fight, and Rest, offer one list of what to clear, and delete nothing unasked", async ({ table }) => {
  const effects = [
    wound("Gash", 2),
    wound("Scratch", 1),
    condition("Cursed", {}, { modifier: -1 }),
    ...[1, 2].map(() => condition("Held", { Hold: 1 })),
  ];
  await table.createToken(await table.createActor({ name: "Wren", owners: ["Player 1"], effects }));
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", effects: [condition("Afraid", { Fear: 1 })] });
  await table.createToken(ghoul, { name: "Ghoul" });
  const { gm, panel, row } = await openPanel(table);
  const ticked = dialog(gm).locator("label:has(:checked)");
  await button(panel, "Count rounds").click();
  await expect(panel).toContainText("Round 1");

  table.writes.length = 0;
  await button(panel, "End the fight").click();
  await expect(ticked).toHaveText(["Held ×2 Hold 1", "Afraid Fear 1"]);
  expect(await accessibilityFaults(dialog(gm))).toEqual([]);
  await gm.keyboard.press("Escape");
  await table.settle();
  expect(table.writes).toEqual([]);

  await button(panel, "End the fight").click();
  await dialog(gm).getByLabel("Afraid").uncheck();
  await give(gm, await gm.evaluate(() => game.actors.getName("Wren").uuid), condition("Late", { Hold: 1 }));
  await button(dialog(gm), "End the fight and clear 2").click();
  await expect(button(panel, "Count rounds")).toBeVisible();
  await expect(dialog(gm)).toHaveCount(0);
  await expect(row("Wren").locator(".ff-mentions")).toHaveText("Cursed −1 · Hold 1 · Gash · Scratch · Late");

  await button(panel, "Rest").click();
  await button(dialog(gm), "Rest and clear 2").click();
  await expect(row("Wren").locator(".ff-mentions")).toHaveText("Cursed −1 · Gash");

  await gm.evaluate(async () => (await (await Combat.implementation.create({ round: 2 })).delete()).id);
  await expect(ticked).toHaveText(["Afraid Fear 1"]);
});
