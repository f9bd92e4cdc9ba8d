import { button, source } from "./sheets/support.ts";
import { accessibilityFaults, expect, notifications, openSheet, test } from "./support/index.ts";

const field = (within, name) => within.getByRole("textbox", { name });

async function carrying(table, ...items) {
  const actor = await table.createActor({ name: "Wren", owners: ["Player 1"], items });
  const player = await table.join("Player 1");
  const uuids = await player.evaluate(async (of) => (await fromUuid(of)).items.map(({ uuid }) => uuid), actor);
  return { actor, player, uuids };
}

async function enter(sheet, name, text) {
  await field(sheet, name).fill(text);
  await field(sheet, name).press("Enter");
}

test("an Effect's Features are edited quickly without one write undoing another", async ({ table }) => {
  const features = Array.from({ length: 11 }, (_, index) => ({ name: `F${index}`, rank: 0 }));
  const { player, uuids } = await carrying(table, { name: "Strike", type: "effect", system: { features } });
  const sheet = await openSheet(player, uuids[0]);
  await button(sheet, "Add Feature").click();
  await expect(sheet.getByLabel("Feature 12", { exact: true })).toBeFocused();

  table.delay("Player 1", 100);
  await player.keyboard.type("Reach");
  await player.keyboard.press("Tab");
  await player.keyboard.type("4");
  await button(sheet, "Add Feature").click();
  await button(sheet, "Delete Feature 1").click();
  await button(sheet, "Add bonus Effect").click();
  await expect(sheet.getByLabel("Bonus Effect 1", { exact: true })).toBeFocused();
  await player.keyboard.type("Knock back\n");
  await expect
    .poll(async () => (await source(player, uuids[0])).system)
    .toMatchObject({ features: [...features.slice(1), { name: "Reach", rank: 4 }], bonuses: ["Knock back"] });
  expect(await notifications(player)).toEqual([expect.stringContaining("at most 12 rows")]);
  expect(await accessibilityFaults(sheet)).toEqual([]);
});

test("what an item cannot hold is refused with its cause", async ({ table }) => {
  const { player, uuids } = await carrying(table, {
    name: "Prowess",
    type: "attribute",
    system: { procedure: "lots", rating: 12 },
  });
  const sheet = await openSheet(player, uuids[0]);
  await sheet.getByLabel("Game").selectOption("task");
  await expect(sheet.getByLabel("Game")).toHaveValue("lots");
  await enter(sheet, "Name", "  ");
  await expect(field(sheet, "Name")).toHaveValue("Prowess");
  await enter(sheet, /^Tier/, "2.5");

  const knee = await player.evaluate(
    async (of) =>
      (await (await fromUuid(of)).actor.createEmbeddedDocuments("Item", [{ name: "Knee", type: "advantage" }]))[0].uuid,
    uuids[0],
  );
  const advantage = await openSheet(player, knee);
  await enter(advantage, /^Modifier/, "0");
  await enter(advantage, /^Modifier/, "– 2");
  await expect
    .poll(() => source(player, knee))
    .toMatchObject({ img: expect.stringContaining("adversity"), system: { value: -2 } });
  expect(await notifications(player)).toEqual([
    "Level must be a whole number from 0 to 9.",
    "A name cannot be blank.",
    "Tier must be a whole number from −20 to 20.",
    expect.stringContaining("Neither can be 0"),
  ]);
  expect(await source(player, uuids[0])).toMatchObject({ name: "Prowess", system: { procedure: "lots", rating: 12 } });
});

test("unassessed gear looks the same to a player whatever its Tier and qualities", async ({ table }) => {
  const { actor, player, uuids } = await carrying(table, {
    name: "Old key",
    type: "gear",
    system: { tier: 7, qualities: "Hums", unassessed: true },
  });
  const gm = await table.join("Gamemaster");
  await button(await openSheet(player, actor), "Traits and gear").click();
  const sheet = await openSheet(player, uuids[0]);
  const shown = async () => {
    await table.settle();
    return player
      .locator(".ff-sheet .window-content")
      .evaluateAll((windows) => windows.map(({ innerHTML }) => innerHTML.replaceAll(/ draggable="true"/g, "")));
  };
  const before = await shown();
  await expect(sheet.getByRole("checkbox")).toHaveCount(0);

  const truth = await openSheet(gm, uuids[0]);
  await enter(truth, /^Quality Tier/, "2");
  await enter(truth, /^Special qualities/, "Cursed");
  await expect
    .poll(async () => (await source(player, uuids[0])).system)
    .toMatchObject({ tier: 2, qualities: "Cursed" });
  expect(await shown()).toEqual(before);
  expect(await accessibilityFaults(truth)).toEqual([]);

  await truth.getByRole("checkbox").uncheck();
  await expect(field(sheet, /^Special qualities/)).toHaveValue("Cursed");
  await expect(player.locator(".ff-rows li", { hasText: "Old key" })).toContainText("Tier 2");
});

test("Prowess attacks until someone says otherwise, under any later name, and an Effect can be a ward", async ({
  table,
}) => {
  const attribute = (name, procedure) => ({ name, type: "attribute", system: { procedure } });
  const { actor, player, uuids } = await carrying(
    table,
    attribute(" prowess", "lots"),
    attribute("Survival", "lots"),
    attribute("Prowess", "task"),
    { name: "Ward", type: "effect" },
  );
  const marks = async () => {
    await table.settle();
    return player.evaluate((of) => fromUuidSync(of).items.map(({ system }) => system.attacks ?? system.self), actor);
  };
  expect(await marks()).toEqual([true, false, false, false]);
  const prowess = await openSheet(player, uuids[0]);
  await enter(prowess, "Name", "Fighting");
  await enter(prowess, /^Tier/, "3");
  expect(await marks()).toEqual([true, false, false, false]);
  await prowess.getByLabel("Attacks").uncheck();
  await enter(prowess, "Name", "Prowess");
  await (await openSheet(player, uuids[1])).getByLabel("Attacks").check();
  await (await openSheet(player, uuids[3])).getByLabel("For its user").check();
  expect(await marks()).toEqual([false, true, false, true]);
});
