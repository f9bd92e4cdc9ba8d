import {
  accessibilityFaults,
  chatMessage,
  detach,
  drop,
  expect,
  forceDice,
  notifications,
  openSheet,
  setTheme,
  test,
} from "./support/index.ts";
import { button, field, source } from "./sheets/support.ts";

const TIERS = ["Prowess", "Survival", "Subterfuge", "Ingenuity", "Willpower", "Intuition"];

const attribute = (name, procedure, rating = 0, sort = 0) => ({
  name,
  type: "attribute",
  sort,
  system: { procedure, rating },
});
const wren = (more = {}) => ({
  name: "Wren",
  owners: ["Player 1"],
  items: [
    ...TIERS.map((name, sort) => attribute(name, "lots", 0, sort)),
    attribute("Force", "pool", 2),
    attribute("Locks", "task", 4),
  ],
  ...more,
});
const edit = (sheet) => sheet.getByRole("switch", { name: "Edit" }).click();
const ratings = async (page, uuid) => (await source(page, uuid)).items.map(({ system }) => system.rating);

test("a new character has a linked token and attributes for the procedures in use", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const made = await gm.evaluate(async () => {
    await game.settings.set("fourfold", "lots", false);
    const actor = await Actor.implementation.create({ name: "Wren", type: "character" });
    await actor.items.getName("Locks").update({ name: "Sleight of Hand", "system.rating": 4 });
    const copy = await Actor.implementation.create({ ...actor.toObject(), _id: undefined });
    const npc = await Actor.implementation.create({ name: "Ghoul", type: "npc" });
    return {
      uuid: actor.uuid,
      linked: [actor, npc].map(({ prototypeToken }) => prototypeToken.actorLink),
      items: [actor, copy, npc].map(({ items }) => items.size),
      total: (await new foundry.dice.Roll("@attributes.sleight-of-hand + 1", actor.getRollData()).evaluate()).total,
    };
  });
  expect(made).toMatchObject({ linked: [true, false], items: [8, 8, 0], total: 5 });

  const sheet = await openSheet(gm, made.uuid);
  await button(sheet, "Rolls").click();
  await expect(button(sheet, "Sleight of Hand 4 Journeyman")).toBeVisible();
  await expect(sheet).not.toContainText(/Cast Lots|Portents/);
  await gm.evaluate(() => game.settings.set("fourfold", "pool", false));
  await expect(sheet).not.toContainText("Force");
  await gm.evaluate(() => game.settings.set("fourfold", "pool", true));
  await expect(sheet).toContainText("Force");
});

test("six ratings typed quickly over a slow link are all saved, and a bad one is kept for mending", async ({
  table,
}) => {
  const actor = await table.createActor(wren());
  const player = await table.join("Player 1");
  const sheet = await openSheet(player, actor);
  await edit(sheet);
  table.delay("Player 1", 60);
  await field(sheet, "Prowess Tier").selectText();
  for (const typed of ["1", " +2 ", "−3", "10", "５", "-16"]) {
    await player.keyboard.type(typed, { delay: 40 });
    await player.keyboard.press("Tab");
  }
  await expect.poll(() => ratings(player, actor)).toEqual([1, 2, -3, 10, 5, -16, 2, 4]);
  await expect(field(sheet, "Survival Tier")).toHaveValue("2");

  const locks = field(sheet, "Locks Level");
  await locks.fill("12");
  await locks.press("Enter");
  await expect(locks).toHaveValue("4");
  expect(await notifications(player)).toEqual(["Locks Level must be a whole number from 0 to 9."]);
  expect((await ratings(player, actor)).at(-1)).toBe(4);
  await player.keyboard.type("9\n");
  await expect.poll(async () => (await ratings(player, actor)).at(-1)).toBe(9);
});

test("an award leaves the text and the caret of whoever is typing, and a double click converts once", async ({
  table,
}) => {
  const actor = await table.createActor(wren());
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const sheet = await openSheet(player, actor);
  const interrupt = async (total, rest) => {
    await player.keyboard.press("ArrowLeft");
    await gm.evaluate((to) => game.system.api.award(to, { storyPoints: 2 }), actor);
    await expect(field(sheet, "Story Points")).toHaveValue(total);
    await player.keyboard.type(rest);
  };

  await field(sheet, "Name").fill("Wren Hle");
  await player.keyboard.press("ArrowLeft");
  await interrupt("2", "a");
  await button(sheet, "Biography").click();
  await sheet.locator("prose-mirror .toggle").click();
  await player.keyboard.type("Born at se.");
  await interrupt("4", "a");
  await player.keyboard.press("Control+s");
  await expect
    .poll(() => source(gm, actor))
    .toMatchObject({ name: "Wren Hale", system: { biography: expect.stringContaining("Born at sea.") } });
  await expect(sheet.locator("prose-mirror")).toHaveText("Born at sea.");

  await button(sheet, "Portents: Buy one for a Story Point").dblclick({ delay: 80 });
  await button(sheet, "Development Points: one more").dblclick();
  await field(sheet, "Story Points").fill("0");
  await player.keyboard.press("Enter");
  await button(sheet, "Chronicle").click();
  await expect(sheet.locator(".ff-chronicle li")).toHaveText([
    /Adjusted · Player 1\s+Story Points −3/,
    /Development Points \+1/,
    /Development Points \+1/,
    /Converted.*Portents \+1\s*Story Points −1/s,
    /Awarded · Gamemaster\s+Story Points \+2/,
    /Story Points \+2/,
  ]);
  await expect(button(sheet, "Portents: Buy one for a Story Point")).toBeDisabled();
});

test("items are added, dropped, sorted, dragged to the hotbar and deleted", async ({ table }) => {
  const actor = await table.createActor(wren());
  const other = await table.createActor(
    wren({ name: "Moss", items: [attribute(" force ", "pool"), attribute("Guile", "pool", 3, 5)] }),
  );
  const player = await table.join("Player 1");
  const [twin, guile, trial] = await player.evaluate(async (of) => {
    await game.system.api.roll.grit({ actor: of, task: "Swim the strait" });
    return (await fromUuid(of)).items.map(({ uuid }) => uuid);
  }, other);
  const sheet = await openSheet(player, actor);
  const pool = sheet.locator('[data-key="pool"]');
  const names = () => pool.locator('[name$=".name"]').evaluateAll((fields) => fields.map(({ value }) => value));

  await pool.locator(".ff-tile").dragTo(player.locator('#hotbar [data-slot="1"]'));
  await expect.poll(() => player.evaluate(() => game.macros.map(({ name }) => name))).toEqual(["Force (Wren)"]);

  for (const uuid of [twin, trial, guile]) await drop(pool, { type: "Item", uuid });
  await edit(sheet);
  await expect.poll(names).toEqual(["Force", "Guile"]);
  expect(await notifications(player)).toEqual([
    expect.stringContaining("already has an attribute called Force"),
    expect.stringContaining("stays with the character"),
  ]);

  await button(pool, "Add attribute").click();
  await expect(field(pool, "Name of New attribute")).toBeFocused();
  await player.keyboard.type("<b>Nerve</b>");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await player.keyboard.press(key);
  await expect.poll(names).toEqual(["Force", "<b>Nerve</b>", "Guile"]);
  await expect(button(pool, "Move <b>Nerve</b> earlier")).toBeFocused();

  await pool
    .locator(".ff-tile")
    .last()
    .dragTo(pool.locator(".ff-tile").first(), { sourcePosition: { x: 4, y: 20 } });
  await expect.poll(names).toEqual(["Guile", "Force", "<b>Nerve</b>"]);

  await button(pool, "Delete Force").click();
  await button(player, "Yes").click();
  await expect.poll(names).toEqual(["Guile", "<b>Nerve</b>"]);
});

test("a sheet rolls, resumes and answers, in a window of its own too @both", async ({ table }) => {
  const strike = { name: "Strike", type: "effect", system: { features: [{ name: "Harm", rank: 2 }] } };
  const actor = await table.createActor(wren({ items: [...wren().items, strike] }));
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  let sheet = await openSheet(player, actor);
  if (table.generation === 14) sheet = (await detach(sheet)).locator("body");

  await button(sheet, "Locks 4 Journeyman").click({ modifiers: ["Shift"] });
  await expect(chatMessage(gm)).toContainText("Locks");
  await sheet.getByRole("button", { name: /^Strike/ }).click({ modifiers: ["Shift"] });
  await expect(chatMessage(gm)).toContainText("Force");

  const screen = sheet.page();
  await button(sheet, "Start a Test of Grit").click();
  await screen.locator(".ff-dialog").getByRole("textbox").first().fill("Swim the strait");
  await screen.keyboard.press("Enter");
  await sheet.getByRole("button", { name: /^Swim the strait/ }).press("Enter");
  const trial = screen.locator(".ff-trial-sheet");
  await button(trial, "Take a Risk").click();
  await field(trial, "What do you risk?").fill("Lose the map");
  await button(trial, "6").click();
  await button(trial, "Commit").click();
  await expect(trial).toContainText("to come to pass");
  await forceDice(player, 6, 6);
  await trial.getByRole("button", { name: /^Roll the Starting Challenge/ }).click();
  await trial.getByRole("button", { name: /^Roll the Abiding Challenge/ }).click();
  await button(sheet, "Chronicle").press("Enter");
  await expect(sheet.locator('[data-kind="test"]')).toHaveText(
    /Failed at Abiding.*Came to pass: Lose the map.*Pressure 12 · Grit 7/s,
  );
  await screen.locator('.ff-trial-sheet [data-action="close"]').click();

  await gm.evaluate(
    async (of) =>
      (await game.system.api.request({ procedure: "lots", actors: [of], attribute: "Survival", difficulty: 3 })).id,
    actor,
  );
  await sheet.locator(".ff-call", { hasText: "Survival" }).click();
  await expect(screen.locator(".chat-popout")).toContainText("Survival");

  await field(sheet, "Portents").fill("3");
  await screen.keyboard.press("Enter");
  await expect.poll(() => gm.evaluate(async (of) => (await fromUuid(of)).system.portents, actor)).toBe(3);
});

test("each user sees what their permission allows", async ({ table }) => {
  const actor = await table.createActor(
    wren({ observers: ["Player 2"], system: { biography: "<p>Born at sea.</p>" } }),
  );
  const ghoul = await table.createActor({
    name: "Ghoul",
    type: "npc",
    owners: ["Player 2"],
    system: { fallback: { task: 6 }, notes: "<p>Fears bells.</p>" },
  });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");

  const notes = await openSheet(gm, ghoul);
  await button(notes, "GM's notes").click();
  await expect(notes.getByText("Fears bells.")).toBeVisible();
  const npc = await openSheet(player, ghoul);
  await button(npc, "Everything else 6 Master").click({ modifiers: ["Shift"] });
  await expect(chatMessage(gm)).toContainText("Ghoul");
  expect(await npc.innerHTML()).not.toContain("Fears bells");

  const sheet = await openSheet(player, actor);
  await expect(button(sheet, "Force 2")).toBeDisabled();
  await expect(sheet.locator("input, button:enabled").and(sheet.locator(".window-content *"))).toHaveText([
    "Rolls",
    "Traits and gear",
    "Chronicle",
    "Biography",
  ]);
  expect(await accessibilityFaults(sheet)).toEqual([]);

  await gm.evaluate(
    async ([of, user]) => (await (await fromUuid(of)).update({ ownership: { [user]: 1 } })).id,
    [actor, table.userId("Player 2")],
  );
  await expect(sheet.locator(".window-content")).toHaveText(/^\s*Wren\s+Born at sea\.\s*$/, { useInnerText: true });
  expect(await sheet.innerHTML()).not.toMatch(/Force|Portents|Healthy/);
});

test.describe("with the sample party", () => {
  test.use({ world: { party: true } });

  test("every pane passes axe in both themes", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const sheet = await openSheet(
      gm,
      await gm.evaluate(() => game.actors.find(({ type }) => type === "character").uuid),
    );
    for (const theme of ["light", "dark"]) {
      await setTheme(gm, theme);
      for (const name of ["Rolls", "Edit", "Traits and gear", "Edit", "Biography"]) {
        await sheet.locator(".ff-tabs").getByText(name).click();
        await table.settle();
        expect(await accessibilityFaults(sheet), `${name}, ${theme}`).toEqual([]);
      }
    }
  });
});
