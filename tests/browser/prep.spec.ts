import { readFile } from "node:fs/promises";
import { attribute, button, field, openActorTable, openEditor } from "./sheets/support.ts";
import { accessibilityFaults, expect, notifications, test } from "./support/index.ts";

/** World settings that say how this world stands, not how it is played. The lists travel apart from the rules. */
const NOT_RULES = /^(format|welcomed|words|unfinishedCarry|outdatedEffects|\w+Attributes)$/;

const worldRules = (gm) =>
  gm
    .evaluate(() =>
      [...game.settings.settings.values()]
        .filter(({ namespace, scope }) => namespace === "fourfold" && scope === "world")
        .map(({ key, range, choices }) => ({ key, range, choices, value: game.settings.get("fourfold", key) })),
    )
    .then((all) => all.filter(({ key }) => !NOT_RULES.test(key)));

const valuesOf = (rules) => Object.fromEntries(rules.map(({ key, value }) => [key, value]));

function anotherValue({ value, range, choices }) {
  if (choices) return Number(Object.keys(choices).find((choice) => Number(choice) !== value));
  return range ? (value === range.max ? range.min : range.max) : !value;
}

const choose = (editor, content) =>
  editor
    .locator("[type=file]")
    .setInputFiles({ name: "western.json", mimeType: "application/json", buffer: Buffer.from(content) });

test("pasted rows make and change NPCs, but only once all of them can be read", async ({ table }) => {
  const notes = '<p>Old</p><section class="secret"><p>A spy</p></section>';
  const features = [{ name: "Harm", rank: 1, stays: false }];
  const items = [attribute("Prowess", "lots", 1), { name: "Knife", type: "effect", system: { features } }];
  await table.createActor({ name: "Jo", type: "npc", system: { notes }, items });
  const gm = await table.join("Gamemaster");
  const window = await openActorTable(gm);
  const rows = (rating) =>
    `name,prowess,survival,everything else,effects,out at,notes\nJO,2,3,,Knife: Harm 2,,New\n=<b>Cougar,${rating},,2,"Claws: Harm 2, Hold 1",4,<img src=x> [[1d6]]`;
  await window.getByRole("textbox").fill(rows("lots"));
  await expect(window.getByRole("status")).toContainText("Row 3, Prowess: Prowess must be a whole number");
  await expect(window.locator(".ff-primary")).toBeDisabled();
  expect(await accessibilityFaults(window)).toEqual([]);
  await window.getByRole("textbox").fill(rows("−1"));
  await expect(window.locator("tbody :is(b, img)")).toHaveCount(0);
  await button(window, "Create 1 and change 1").click();
  await expect(window).toHaveCount(0);

  const [jo, cougar] = table.stored("Actor");
  expect(jo.system.notes).toBe('<p>New</p><section class="secret"><p>A spy</p></section>');
  expect(jo.items).toMatchObject([
    { system: { rating: 2 } },
    { system: { features: [{ name: "Harm", rank: 2, stays: false }] } },
    { name: "Survival", system: { rating: 3 } },
  ]);
  expect(cougar.system).toMatchObject({
    fallback: { pool: 0, lots: 2 },
    outAt: 4,
    notes: expect.stringMatching(/^<p>&lt;img/),
  });

  await openActorTable(gm);
  await gm.evaluate(() => void (game.clipboard.copyPlainText = async (text) => (globalThis.copied = text)));
  await button(window, "Copy as table").click();
  const copied = await gm.evaluate(() => globalThis.copied);
  expect(copied).toMatch(/\n"'=<b>Cougar"\t+-1\t.*Claws: Harm 2, Hold 1\t4\t<img src=x> \[\[1d6]]\nJo\t/);
  expect(copied).not.toContain("spy");
  await window.getByRole("textbox").fill(copied);
  await expect(window.getByRole("status")).toHaveText("Everything is already as the table has it.");
});

test("a house rule that was unticked in the review is saved once it is typed again", async ({ table }) => {
  await table.createActor({ name: "Wren", items: [attribute("Force", "pool")] });
  const gm = await table.join("Gamemaster");
  const editor = await openEditor(gm);
  await field(editor, "Ratings add up to").fill("7");
  await button(editor, "Save…").click();
  await editor.getByLabel("Ratings add up to (").uncheck();
  await button(editor, "Back").click();
  await field(editor, "Ratings add up to").fill("8");
  await button(editor, "Save…").click();
  await button(editor, "Save, and make the ticked changes").click();
  await expect.poll(async () => valuesOf(await worldRules(gm)).poolTotal).toBe(8);
});

test("a list whose save fails stays as it was typed, and can be saved again", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const editor = await openEditor(gm);
  await field(editor, "Name of Force").fill("Might");
  await gm.evaluate(() => {
    const { set } = game.settings;
    game.settings.set = async () => {
      // Only this once.
      game.settings.set = set;
      throw new Error("The disk is full.");
    };
    console.error = () => {};
  });
  await button(editor, "Save…").click();
  await expect.poll(() => notifications(gm)).toEqual(["The disk is full."]);
  await expect(field(editor, "Name of Might")).toBeVisible();
  await button(editor, "Save…").click();
  await expect(editor).toHaveCount(0);
  expect(await gm.evaluate(() => game.settings.get("fourfold", "poolAttributes").list[1].name)).toBe("Might");
});

test("a setting's file holds a pasted list and every house rule, and is reviewed as it is imported", async ({
  table,
}) => {
  const wren = await table.createActor({ name: "Wren", items: [attribute("Prowess", "lots", 4)] });
  const gm = await table.join("Gamemaster");
  const editor = await openEditor(gm);
  const exported = async () => {
    const [download] = await Promise.all([gm.waitForEvent("download"), button(editor, "Export setting").click()]);
    return readFile(await download.path(), "utf8");
  };
  const usual = await exported();
  await button(editor, "Cast Lots").click();
  await field(editor, "Name of Prowess").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `Shooting\t"Guns\nand bows"\t1\tyes\tNerve\nNerve\n`);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await gm.getByRole("radio", { name: "Replace the list" }).check();
  await button(gm, "Replace the list").click();
  await expect(field(editor, "Description of Shooting")).toHaveValue("Guns\nand bows");
  await editor.getByLabel("What Shooting was").selectOption("Was Prowess");
  await field(editor, "Ratings add up to").fill("0");
  await button(editor, "Save…").click();
  await button(editor, "Save, and make the ticked changes").click();
  await expect(editor).toHaveCount(0);
  const held = () =>
    gm.evaluate(
      (of) =>
        fromUuidSync(of)
          .items.filter(({ system }) => system.procedure === "lots")
          .map(({ name, system }) => `${name} ${system.rating}`),
      wren,
    );
  expect(await held()).toEqual(["Shooting 4", "Nerve 0"]);

  await openEditor(gm);
  const western = JSON.parse(await exported());
  const rules = await worldRules(gm);
  expect(western.rules).toEqual({ ...valuesOf(rules), lotsTotal: 0 });
  expect(western.attributes.lots).toMatchObject([
    { name: "Shooting", rating: 1, attacks: true, opposedBy: "Nerve" },
    { name: "Nerve" },
  ]);

  for (const [content, words] of [
    ["Name,Nerve", "western.json is not a file that Export setting made."],
    [
      JSON.stringify({ ...western, rules: { reality: 7 } }),
      "The file gives “Reality Level” the value 7, which it cannot have.",
    ],
  ]) {
    await choose(editor, content);
    await expect.poll(() => notifications(gm)).toContain(words);
  }
  const changed = { ...Object.fromEntries(rules.map((rule) => [rule.key, anotherValue(rule)])), lots: true };
  await choose(editor, JSON.stringify({ ...JSON.parse(usual), rules: changed }));
  await expect(editor.getByLabel("Ratings add up to (Tasks): from the usual total to 999")).toBeChecked();
  await expect(editor.getByLabel("Rename Shooting to Prowess")).toBeChecked();
  expect(valuesOf(await worldRules(gm))).toEqual(western.rules);
  await editor.getByLabel("Reality Level: from Heroic (d6) to").uncheck();
  await button(editor, "Save, and make the ticked changes").click();
  await expect(editor).toHaveCount(0);
  expect(valuesOf(await worldRules(gm))).toEqual({ ...changed, reality: 6 });
  expect((await held())[0]).toBe("Prowess 4");
});
