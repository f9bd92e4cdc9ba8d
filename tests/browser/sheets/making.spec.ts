import { accessibilityFaults, chatMessage, expect, openSheet, setTheme, test } from "../support/index.ts";
import { button, field, openActorTable, source, update } from "./support.ts";

/** Made as in the Actors tab, so that it gets its attributes and its guide. */
async function blankSheet(table) {
  const page = await table.join("Gamemaster");
  const actor = await page.evaluate(async () => (await Actor.create({ name: "Wren", type: "character" })).uuid);
  return { page, actor, sheet: await openSheet(page, actor) };
}

const steps = (sheet) => sheet.getByRole("navigation").getByRole("button");
const choose = (sheet, name, value) =>
  sheet.getByRole("radiogroup", { name }).getByRole("radio", { name: value }).check();

test("the suggestions make a whole character around what its player chose, and the guide goes @both", async ({
  table,
}) => {
  const { page, actor, sheet } = await blankSheet(table);
  await choose(sheet, "Force Rank", "−1");
  await steps(sheet).last().click();
  await field(sheet, "Background").fill("A <b>sailor</b>");
  await button(sheet, "Suggest the rest").click();
  await expect(steps(sheet).last()).toContainText("Done");
  await expect(sheet.locator(".ff-steps .ff-met")).toHaveCount(7);
  for (const [theme, step] of [
    ["light", 0],
    ["dark", 3],
  ] as const) {
    await setTheme(page, theme);
    await steps(sheet).nth(step).click();
    expect(await accessibilityFaults(sheet), theme).toEqual([]);
  }
  await button(sheet, "Start playing").click();
  await expect(button(sheet, "Guide")).toBeHidden();

  const { items, system, flags } = await source(page, actor);
  const numbers = (procedure, key = "rating") =>
    items.filter((item) => item.system.procedure === procedure).map((item) => item.system[key]);
  expect(numbers("pool")).toEqual([2, -1, 2]);
  expect(
    [numbers("pool", "focus"), numbers("lots"), numbers("task")].map((list) => list.toSorted((a, b) => b - a)),
  ).toEqual([
    [2, 1, 0],
    [5, 4, 4, 3, 2, 2],
    [5, 4, 2, 2, 0],
  ]);
  const ofType = (type) => items.filter((item) => item.type === type).map((item) => item.system);
  expect(ofType("effect").map(({ features }) => features.some(({ name }) => name === "Harm"))).toEqual([true, false]);
  expect(ofType("advantage").map(({ value }) => Math.sign(value))).toEqual([1, -1]);
  expect(system.words.background).toBe("A <b>sailor</b>");
  expect(flags.fourfold?.chronicle).toBeUndefined();

  await page.evaluate(async (of) => (await game.system.api.roll.grit({ actor: of, task: "Row" })).id, actor);
  await expect(chatMessage(page).getByRole("checkbox", { name: /background/ })).toContainText("A <b>sailor</b>");
  await expect(chatMessage(await table.join("Player 1"))).not.toContainText("sailor");
});

test.describe("with one game", () => {
  test.use({ world: { settings: { pool: false, task: false, grit: false, lotsTotal: 12, lotsHighest: 3 } } });

  test("an Effect is chosen only once it has a Feature, and none without is suggested", async ({ table }) => {
    await table.seed("Item", [{ name: "Empty threat", type: "effect" }]);
    const { page, actor, sheet } = await blankSheet(table);
    await steps(sheet).last().click();
    await sheet.getByRole("button", { name: "Write your own" }).click();
    await page.locator(".ff-sheet:not(:has(.ff-guide)) [data-action=close]").click();
    await button(sheet, "Suggest the rest").click();
    const effects = () => table.stored("Actor")[0].items.filter(({ type }) => type === "effect");
    await expect.poll(() => effects().map(({ system }) => system.features.length > 0)).toEqual([false, true]);
    await expect(steps(sheet).last()).toContainText("Give New Effect a Feature");
    await expect(sheet.locator(".ff-steps .ff-met")).toHaveCount(1);
    await update(page, `${actor}.Item.${effects()[0]._id}`, { "system.features": [{ name: "Hold", rank: 1 }] });
    await expect(sheet.locator(".ff-steps .ff-met")).toHaveCount(2);
  });

  test("the guide has the GM's numbers and the world's Effects, and locks nothing", async ({ table }) => {
    const system = { attribute: "Shooting", features: [{ name: "Harm", rank: 2 }] };
    await table.seed("Item", [{ name: "Six-gun", type: "effect", system }]);
    const { page, sheet } = await blankSheet(table);
    await expect(steps(sheet)).toHaveText([/Cast Lots\s+12 to share out/, /Effects\s+Choose 2/]);
    for (const name of ["Prowess", "Survival", "Subterfuge", "Ingenuity", "Willpower"]) await choose(sheet, name, "3");
    await expect(steps(sheet).first()).toContainText("3 too many");
    await button(sheet, "Next: Effects").click();
    const cards = sheet.locator("[data-does=pick]");
    await expect(cards.first()).toContainText("Six-gun");
    await expect(cards.filter({ hasText: /Wounded|Rending Claws/ })).toHaveCount(0);
    for (const [index, status] of [
      [1, "Choose 1"],
      [0, "Cutting Word, Six-gun"],
      [1, "Choose 1"],
    ] as const) {
      await cards.nth(index).click();
      await expect(steps(sheet).last()).toContainText(status);
    }
    const effects = () => table.stored("Actor")[0].items.filter(({ type }) => type === "effect");
    expect(effects()).toMatchObject([{ name: "Six-gun", system: { attribute: "" } }]);
    await expect(sheet.getByLabel("Roll Six-gun with")).toHaveValue("Prowess");
    await sheet.getByLabel("Roll Six-gun with").selectOption("Willpower 3");
    await button(sheet, "Leave the guide").click();
    await expect(button(sheet, "Guide")).toBeHidden();
    expect(effects()).toMatchObject([{ name: "Six-gun", system: { attribute: "Willpower" } }]);

    // Once the character is made, a table's change of a rating is chronicled as any other.
    await button(sheet, "Chronicle").click();
    const window = await openActorTable(page);
    await window.getByRole("radio", { name: "Characters" }).check();
    await window.getByRole("textbox").fill("Name,Prowess,Survival\nWren,4,3");
    await button(window, "Change 1").click();
    await expect(sheet.locator(".ff-chronicle li")).toHaveText([/Prowess changed by hand from Tier 3 to 4/]);
  });
});
