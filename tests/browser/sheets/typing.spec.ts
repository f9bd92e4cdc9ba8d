import { expect, notifications, openSheet, test } from "../support/index.ts";
import { attribute, button, field, source, update, wrenWith, write } from "./support.ts";

test("a balance takes totals and changes, and never hides behind a refusal", async ({ table }) => {
  const { actor, player } = await wrenWith(table, [attribute("Force", "pool", 1)]);
  const sheet = await openSheet(player, actor);
  const points = field(sheet, "Story Points");
  for (const [typed, shown] of [
    ["-1", "0"],
    ["5", "5"],
    ["+1", "6"],
    [" + 1", "7"],
    ["−2", "5"],
    ["many", "5"],
    ["999", "999"],
    ["+251", "1250"],
  ]) {
    await points.click();
    await player.keyboard.type(`${typed}\n`);
    await table.settle();
    await expect(points).toHaveValue(shown);
  }
  expect(await notifications(player)).toHaveLength(2);
  expect(await points.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await button(sheet, "Portents: Buy one for a Story Point").click({ clickCount: 3 });
  await expect(field(sheet, "Portents")).toHaveValue("3");

  await sheet.getByRole("switch", { name: "Edit" }).click();
  const { x, y, width, height } = await field(sheet, "Force Rank").boundingBox();
  for (const [rank, from, to] of [
    [2, 3, width - 3],
    [1, width - 3, 3],
    [3, 3, -30],
  ]) {
    await player.mouse.move(x + from, y + height / 2);
    await player.mouse.down();
    await player.mouse.move(x + to, y + height / 2, { steps: 6 });
    await player.mouse.up();
    await player.keyboard.type(`${rank}\n`);
    await table.settle();
    expect((await source(player, actor)).items[0].system.rating).toBe(rank);
  }
  await button(sheet, "Chronicle").click();
  await expect(sheet.locator(".ff-chronicle > li").first()).toContainText("Force changed by hand from Rank 1 to 3");
});

test("what is typed goes to its own Feature, whatever someone else does to the list", async ({ table }) => {
  const features = ["Harm", "Reach", "Speed", "Size"].map((name) => ({ name, rank: 1 }));
  const { player, uuids } = await wrenWith(table, [{ name: "Strike", type: "effect", system: { features } }]);
  const sheet = await openSheet(player, uuids[0]);
  const stored = async () => {
    await table.settle();
    return (await source(player, uuids[0])).system.features.map(({ name, rank, stays }) => [name, rank, stays]);
  };
  await field(sheet, "Feature 3").fill("Ho");
  await update(player, uuids[0], { system: { features: features.slice(1) } });
  await table.settle();
  await player.keyboard.type("ld2 Fear3\n");
  await sheet.getByLabel("Feature 1 stays").check();
  const kept = [
    ["Reach", 1, true],
    ["Hold", 2, null],
    ["Fear", 3, null],
    ["Size", 1, null],
  ];
  expect(await stored()).toEqual(kept);

  await field(sheet, "Feature 4").fill("Weight");
  await update(player, uuids[0], { system: { features: features.slice(1, 2) } });
  expect(await stored()).toEqual([["Reach", 1, null]]);
  await expect(sheet.locator("[data-row]")).toHaveCount(1);
});

test("rich text survives a change of tab, closing, and a second writer", async ({ table }) => {
  const { actor, player } = await wrenWith(table, [], { system: { biography: "<p>Born at sea.</p>" } });
  const gm = await table.join("Gamemaster");
  const biography = async () => {
    await table.settle();
    return (await source(gm, actor)).system.biography;
  };
  const [mine, theirs] = [await openSheet(player, actor), await openSheet(gm, actor)];
  for (const sheet of [mine, theirs]) await button(sheet, "Biography").click();
  await write(mine, "Fears bells.");
  await write(theirs, "Owes Odo.");
  await button(mine, "Rolls").click();
  expect(await biography()).toBe("<p>Born at sea.</p><p>Fears bells.</p>");
  await button(theirs, "Close Window").click();
  expect(await biography()).toBe("<p>Born at sea.</p><p>Fears bells.</p><p>Owes Odo.</p>");
  expect(await notifications(gm)).toEqual([expect.stringContaining("both kept")]);
  expect(await notifications(player)).toEqual([]);

  await button(mine, "Biography").click();
  await mine.locator("prose-mirror .toggle").dispatchEvent("click");
  await update(gm, actor, { "system.biography": "<p>Born on land.</p>" });
  await table.settle();
  await button(mine, "Save").click();
  await expect(mine).toContainText("Born on land.");
});

test("the secrets of unassessed gear are kept from its owner, and through the owner's edits", async ({ table }) => {
  const secret = '<section class="secret"><p>Cursed</p></section>';
  const system = { unassessed: true, description: `<p>Rusty.</p>${secret}<p>Cold.</p>` };
  const { player, uuids } = await wrenWith(table, [{ name: "Key", type: "gear", system }]);
  const sheet = await openSheet(player, uuids[0]);
  expect(await sheet.innerHTML()).not.toMatch(/Cursed|secret/);
  await write(sheet, "Mine.");
  expect(await sheet.innerHTML()).not.toMatch(/Cursed|secret/);
  await player.keyboard.press("Control+s");
  await table.settle();
  expect((await source(player, uuids[0])).system.description).toBe(`${system.description}<p>Mine.</p>`);
  expect(await notifications(player)).toEqual([]);
  await update(await table.join("Gamemaster"), uuids[0], { system: { unassessed: false } });
  await expect(sheet).toContainText("Cursed");
});
