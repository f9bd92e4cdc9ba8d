import { button, card, createCast, expectDice, join, lastId, points, post, press } from "./cards/support.ts";
import { pressToRoll, quickRoll, storedMoves, verdict } from "./cards/support.ts";
import { createWren, dialog, lastCard } from "./support/dialogs.ts";
import { chatMessage, expect, forceDice, openSheet, setChatMode, target, test } from "./support/index.ts";

const tile = (sheet, name) => sheet.locator("[data-action=roll]", { hasText: name });
const setups = (table) => table.stored("ChatMessage").map(({ system }) => system.setup);

/** Every keydown after the first is a repeat. */
async function holdEnter(table, control) {
  const { keyboard } = control.page();
  await control.focus();
  for (let count = 0; count < 4; count++) {
    await keyboard.down("Enter");
    await table.settle();
  }
  await keyboard.up("Enter");
}

test("Prowess against a target attacks however it is rolled, and every target counts", async ({ table }) => {
  const { wren, odo, ghoul } = await createCast(table);
  const giant = await table.createActor({ name: "Giant", type: "npc", system: { fallback: { lots: 8 } } });
  const [big, small] = [await table.createToken(giant), await table.createToken(ghoul)];
  const heroes = [await table.createToken(wren), await table.createToken(odo)];
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);
  await target(player, big);
  await quickRoll(sheet, "Prowess", 4, 4);
  await expect(verdict(chatMessage(player))).toHaveText("Success");
  await tile(sheet, "Prowess").click();
  await expect(dialog(player).getByLabel("Attack")).toBeChecked();
  await dialog(player).getByRole("radio").first().check();
  await press(dialog(player), "Cast Lots");
  await table.settle();
  await player.evaluate(
    async ([actor, foe]) => {
      const { roll, follow } = game.system.api;
      const given = { actor, attribute: "Prowess", difficulty: fromUuidSync(foe) };
      await follow("/lots Prowess", { shiftKey: true });
      for (const more of [{}, { attack: false }, { difficulty: 8 }]) await roll.lots({ ...given, ...more });
    },
    [wren, giant],
  );
  const checks = setups(table).map(({ details }) => details.check);
  expect(checks).toEqual(["attack", "other", "attack", "attack", "other", "other"]);

  await target(player, big, small);
  await tile(sheet, "Prowess").click();
  await expect(dialog(player)).toContainText("One roll for each of the 2 targets.");
  await press(dialog(player), "Cast Lots");
  await table.settle();
  await quickRoll(sheet, "Force");
  await table.settle();
  await target(gm, ...heroes, big);
  await quickRoll(await openSheet(gm, small.actorUuid), "Prowess");
  await table.settle();
  const posted = setups(table).slice(checks.length);
  expect(posted[0].seats.map(({ opposition }) => opposition.difficulty)).toEqual([3, 8]);
  expect(
    posted.map(({ seats, difficulty, details }) => [seats.map(({ name }) => name), difficulty, details.check]),
  ).toEqual([
    [["Wren", "Wren"], null, "attack"],
    [["Wren", "Ghoul", "Wren", "Giant"], null, undefined],
    [["Giant", "Odo", "Wren"], 3, "defence"],
  ]);
});

test("Options answers its own card, survives a refusal, and rolls for nobody who is deleted", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const ask = () => post(gm, "request", { procedure: "task", actors: [wren], attribute: "Locks", difficulty: 6 });
  const [first, second] = [await ask(), await ask()];
  const size = (within) => within.getByLabel("Size of the Circumstance").first();
  await press(card(player, first), /^Options/);
  await press(dialog(player), "+3");
  await press(card(player, second), /^Options/);
  await expect(dialog(player)).toHaveCount(2);
  await press(dialog(player).last(), "Roll");
  await expect(dialog(player)).toHaveCount(1);
  expect([first, second].map((id) => storedMoves(table, id))).toEqual([[], ["roll"]]);

  await table.leave(gm);
  await press(dialog(player), "Roll");
  await expect(dialog(player).getByRole("alert")).toBeVisible();
  await expect(size(dialog(player))).toHaveValue("3");
  const back = await table.join("Gamemaster");
  await press(dialog(player), "Roll");
  await expect(dialog(player)).toHaveCount(0);
  expect(Object.values(table.stored("ChatMessage")[0].system.moves)).toMatchObject([
    { data: { modifiers: [{ value: 3 }] } },
  ]);

  await tile(await openSheet(back, wren), "Locks").click();
  await expect(dialog(back)).toBeVisible();
  await back.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), wren);
  await press(dialog(back), "Roll the dice");
  await expect(dialog(back).getByRole("alert")).toHaveText("Wren has been deleted.");
  expect(table.stored("ChatMessage")).toHaveLength(2);
});

test("the GM can answer a Task that asks them in every chat mode, starting from its modifiers", async ({ table }) => {
  const wren = await createWren(table, { name: "Sure feet", type: "advantage", system: { value: 2 } });
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);
  for (const mode of ["public", "gm", "blind", "self"] as const) {
    await setChatMode(player, mode);
    await tile(sheet, "Athletics").click();
    await dialog(player).getByLabel("Sure feet").check();
    await dialog(player).getByLabel("Circumstance", { exact: true }).fill("Rope");
    await press(dialog(player), "+3");
    await press(dialog(player), "Ask the GM");
    const id = await lastId(table);
    expect((await lastCard(table)).whisper.length > 0, mode).toBe(mode !== "public");
    await press(card(gm, id), /^Options/);
    await expect(dialog(gm).getByLabel("Sure feet")).toBeChecked();
    await expect(dialog(gm).getByLabel("Circumstance", { exact: true }).first()).toHaveValue("Rope");
    await forceDice(gm, 3, 3);
    await press(dialog(gm), "Roll the dice");
    await expectDice(card(gm, id), 3, 3);
    await expect(card(gm, id)).toContainText("11");
  }
});

test("a held key and a double click count once, on a card, a sheet and the hotbar", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const casting = await post(player, "roll.lots", { actor: wren }, [2, 2]);
  await holdEnter(table, button(card(player, casting), /^Re-tell/));
  expect(points(table, wren)).toBe(4);
  await post(player, "roll.grit", { actor: wren, task: "Row" });
  await forceDice(player, 1, 1, 1);
  await holdEnter(table, button(chatMessage(player), "Roll the Starting Challenge"));
  await expect(button(chatMessage(player), "Roll the Abiding Challenge")).toBeVisible();
  await pressToRoll(chatMessage(player), "Roll the Abiding Challenge", 1);

  const sheet = await openSheet(player, wren);
  await holdEnter(table, tile(sheet, "Prowess"));
  await expect(dialog(player)).toHaveCount(1);
  await player.keyboard.press("Escape");
  await expect(dialog(player)).toHaveCount(0);
  // The first click opens the dialog, and the second lands on the sheet.
  await tile(sheet, "Force").hover();
  for (const clickCount of [1, 2]) {
    await player.mouse.down({ clickCount });
    await player.mouse.up({ clickCount });
    await expect(dialog(player).getByLabel("Opposition")).toBeFocused();
  }
  const layer = (window) => window.evaluate(({ style }) => Number(style.zIndex));
  expect(await layer(dialog(player))).toBeGreaterThan(await layer(sheet));
  expect(table.stored("ChatMessage")).toHaveLength(2);

  await gm.evaluate(async () => {
    const macros = await game.packs.get("fourfold.macros").getDocuments();
    for (const [index, { name, command }] of macros.filter((macro) => macro.name.startsWith("Cast")).entries()) {
      await game.user.assignHotbarMacro(await Macro.create({ name, command, type: "script" }), index + 1);
    }
  });
  for (const slot of [1, 2, 3]) await gm.locator(`#hotbar [data-slot="${slot}"]`).dblclick();
  await gm.locator('#hotbar [data-slot="3"]').click();
  await table.settle();
  expect(table.stored("ChatMessage")).toHaveLength(6);
});
