import { attributes, createWren, dialog, lastCard } from "./support/dialogs.ts";
import { accessibilityFaults, chatMessage, detach, expect, notifications, openSheet, test } from "./support/index.ts";
import { select, setChatMode, setTheme, target } from "./support/index.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const tile = (sheet, name) => sheet.locator("[data-action=roll]", { hasText: name });
const odds = (page) => dialog(page).locator(".ff-chances dd");
const field = (page, label) => dialog(page).getByLabel(label, { exact: true });
const press = (page, name) => dialog(page).getByRole("button", { name, exact: true }).click();

async function expectAccessible(page) {
  for (const theme of ["dark", "light"] as const) {
    await setTheme(page, theme);
    expect(await accessibilityFaults(dialog(page))).toEqual([]);
  }
}

test("the pool dialog shows live odds, refuses a bad number in place, and starts as a quick roll does", async ({
  table,
}) => {
  const wren = await createWren(table);
  const player = await table.join("Player 1");
  await setChatMode(player, "gm");
  const sheet = await openSheet(player, wren);
  await tile(sheet, "Force").dblclick({ force: true });
  await expect(dialog(player)).toHaveCount(1);
  await expect(dialog(player).locator(".ff-hand-dice b")).toHaveText(["2d6", "1d6"]);

  await field(player, "Opposition").fill("2.5");
  await player.keyboard.press("Enter");
  await expect(dialog(player)).toContainText("Opposition must be a whole number from −40 to 40.");
  await expect(field(player, "Opposition")).toBeFocused();
  await expect(field(player, "Opposition")).toHaveValue("2.5");
  await expectAccessible(player);

  await player.keyboard.type(" +2");
  // Rank 2 against 2 is the better of two dice against one: 125, 36 and 55 in 216.
  await expect(odds(player)).toHaveText(["58%", "58%", "17%", "25%"]);
  for (const size of ["+4", "+2", "−1"]) await press(player, size);
  await expect(dialog(player)).toContainText("2 dropped");
  await field(player, "Effect").selectOption("Hammer blow");
  await dialog(player).locator("[type=submit]").dblclick();
  await expect(dialog(player)).toHaveCount(0);
  const { difficulty, moves, whisper } = await lastCard(table);
  expect(table.stored("ChatMessage")).toHaveLength(1);
  expect([difficulty, moves[0].data.effect.name, whisper.length > 0]).toEqual([2, "Hammer blow", true]);
  expect(moves[0].data.dice.map((dice) => dice.length)).toEqual([6, 2]);

  // Someone who came by mouse has Foundry's keys back; someone who came by keyboard has their place back.
  expect(await player.evaluate(() => game.keyboard.hasFocus)).toBe(false);
  await player.keyboard.press("Shift");
  await tile(sheet, "Force").press("Enter");
  await expect(dialog(player).locator(".ff-hand-dice b")).toHaveText(["2d6", "1d6"]);
  await expect(field(player, "Effect")).toHaveValue("");
  await press(player, "−1");
  await field(player, "Size of the Circumstance").selectOption("None");
  await expect(dialog(player).locator(".ff-hand-dice b")).toHaveText(["2d6", "1d6"]);
  await player.keyboard.press("Escape");
  await expect(dialog(player)).toHaveCount(0);
  await expect(tile(sheet, "Force")).toBeFocused();

  await tile(sheet, "Force").click({ modifiers: ["Shift"] });
  expect((await lastCard(table)).moves[0].data.dice.map((dice) => dice.length)).toEqual([2, 1]);
  await player.evaluate(() => game.settings.set("fourfold", "quickRoll", true));
  await tile(sheet, "Prowess").click();
  expect((await lastCard(table)).kind).toBe("lots");
  await tile(sheet, "Prowess").click({ modifiers: ["Shift"] });
  await expect(dialog(player)).toContainText("Kind of Check");
});

test("the Task dialog fits a laptop, strikes out what is outdone, and offers automatic success", async ({ table }) => {
  const knacks = Array.from({ length: 10 }, (_, index) => ({
    name: `Knack ${index}`,
    type: "advantage",
    system: { value: 1 + (index % 2), situation: "In the dark" },
  }));
  const wren = await createWren(table, ...knacks);
  const player = await table.join("Player 1");
  const sheet = await openSheet(player, wren);
  await tile(sheet, "Locks").click();
  await field(player, "Task Level").selectOption("4");
  // A total of 10 or more, on 2d10.
  await expect(odds(player).first()).toHaveText("64%");
  await dialog(player).getByLabel("Knack 0").check();
  await dialog(player).getByLabel("Knack 9").check();
  await expect(dialog(player).locator(".ff-outdone")).toContainText("Knack 0");
  await expect(odds(player).first()).toHaveText("79%");

  await field(player, "Circumstance").first().pressSequentially('<b>"Rain"');
  await player.keyboard.press("Enter");
  await expect(dialog(player)).toContainText("Click how much");
  await press(player, "−2");
  await expect(odds(player).first()).toHaveText("64%");
  await expect(dialog(player).getByRole("button", { name: "Roll the dice" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(player);
  await field(player, "Under undue stress").check();
  await expect(dialog(player).locator("[type=submit]")).toHaveText(["Roll"]);
  await press(player, "Roll");
  expect((await lastCard(table)).moves[0].data.modifiers).toEqual([
    { name: "Knack 0", value: 1, source: "advantage" },
    { name: "Knack 9", value: 2, source: "advantage" },
    { name: '<b>"Rain"', value: -2, source: "circumstance" },
  ]);

  await tile(sheet, "Locks").click();
  await field(player, "Task Level").selectOption("5");
  await expect(dialog(player).locator("[type=submit]")).toHaveText(["Roll"]);
  await field(player, "Task Level").selectOption("3");
  await press(player, "Succeed without dice");
  await table.settle();
  await expect(chatMessage(player)).toContainText("Success");
  expect(await player.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(0);

  await table.seed("Combat", [{ round: 1, combatants: [{ _id: "combatant0000000", actorId: wren.split(".")[1] }] }]);
  await table.settle();
  await tile(sheet, "Locks").click();
  await expect(field(player, "Under undue stress")).toBeChecked();
});

test("a dialog tells a player nothing of a targeted NPC, and an NPC's attack is its target's casting", async ({
  table,
}) => {
  const wren = await createWren(table);
  const npc = (rating, secret) => {
    const items = Object.entries({ pool: "Force", lots: "Prowess", task: "Locks" }).flatMap(([procedure, name]) =>
      attributes(procedure, { [name]: rating, [secret]: 1 }),
    );
    return table.createActor({ name: secret, type: "npc", items });
  };
  const weak = await table.createToken(await npc(1, "Ghoul"), { name: "Stranger" });
  const strong = await table.createToken(await npc(8, "Vampire"), { name: "Stranger" });
  const hero = await table.createToken(wren);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const sheet = await openSheet(player, wren);
  for (const name of ["Force", "Prowess", "Locks"]) {
    await target(player);
    await tile(sheet, name).click();
    await target(player, weak);
    await expect(field(player, "Against")).toContainText("Stranger");
    const first = await dialog(player).innerHTML();
    await target(player, strong);
    expect(await dialog(player).innerHTML()).toBe(first);
    await expect(odds(player)).toHaveCount(0);
    if (name !== "Locks") await field(player, "Against").press("Escape");
  }
  await expect(dialog(player).locator("[type=submit]")).toHaveText(["Roll"]);
  // A contest is stress, so there is no automatic success to ask for.
  await expect(dialog(player).getByLabel("Under undue stress")).toBeChecked();
  await expect(dialog(player).getByLabel("Under undue stress")).toBeDisabled();
  await press(player, "Roll");
  expect(await lastCard(table)).toMatchObject({
    difficulty: 8,
    conceal: "difficulty",
    against: "Stranger",
    moves: [{ kind: "roll" }],
  });

  await target(gm, hero);
  await tile(await openSheet(gm, weak.actorUuid), "Prowess").click();
  await field(gm, "Opposed with").selectOption("Intuition");
  await expect(dialog(gm)).toContainText("Wren casts to defend, against Difficulty 1");
  await expect(odds(gm)).toHaveText(["88%", "6%", "6%"]);
  await expectAccessible(gm);
  await press(gm, "Ask them to cast");
  const seats = [{ name: "Wren", attribute: "Intuition" }];
  expect(await lastCard(table)).toMatchObject({ difficulty: 1, details: { check: "defence" }, seats });
});

test("a Test of Grit needs its task and suggests past kinds, and Assess states its terms", async ({ table }) => {
  const wren = await createWren(table, { name: "Old blade", type: "gear", system: { tier: 7, unassessed: true } });
  const player = await table.join("Player 1");
  await player.evaluate(
    (actor) => game.system.api.roll.grit({ actor, task: "Walk", kind: "March" }).then(Boolean),
    wren,
  );
  const sheet = await openSheet(player, wren);
  await sheet.locator("[data-action=roll][data-procedure=grit]").click({ modifiers: ["Shift"] });
  await press(player, "Muster Grit");
  await expect(dialog(player)).toContainText("“Task” cannot be left blank.");
  // Grit 6 survives 20 of the 216 rolls.
  await expect(odds(player)).toHaveText(["9%", "91%"]);
  await expectAccessible(player);
  await player.keyboard.type("Cross the desert");
  await press(player, "March");
  await field(player, "Task").press("Enter");
  await table.settle();
  const trial = table.stored("Actor")[0].items.at(-1);
  expect(trial.system.setup).toMatchObject({ title: "Cross the desert", details: { kind: "March" } });

  await sheet.locator("[data-action=assess]").first().click();
  await expect(field(player, "Target")).toContainText("Old blade");
  await field(player, "Attribute").selectOption("Ingenuity");
  await dialog(player).getByLabel("Observing").check();
  await expect(dialog(player)).toContainText("up to Tier 2");
  await expectAccessible(player);
  await field(player, "Minutes you will spend").fill("25");
  await player.keyboard.press("Enter");
  expect(await lastCard(table)).toMatchObject({
    kind: "assess",
    difficulty: 7,
    details: { commitment: "observe", minutes: 25 },
  });
});

test("the GM previews a request, a player answers it through the dialog, and the GM's keys post", async ({ table }) => {
  const wren = await createWren(table);
  const osric = await table.createToken(await table.createActor({ name: "Osric", owners: ["Player 2"] }));
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await gm.keyboard.press("Shift+H");
  await dialog(gm).getByRole("radio", { name: "Task" }).check();
  await field(gm, "Attribute").selectOption("Locks");
  await field(gm, "Task Level").selectOption("7");
  await field(gm, "Private note").pressSequentially("\nA trap\n  waits");
  const preview = dialog(gm).locator(".ff-request-preview");
  await expect(preview).toContainText("Osric");
  await expect(preview).not.toContainText(/7|trap/);
  await field(gm, "Conceal").selectOption("nothing");
  await expect(preview).toContainText("7");
  await field(gm, "Conceal").selectOption("difficulty");
  await field(gm, "Audience").selectOption("asked");
  await press(gm, "Nobody");
  await press(gm, "Send the request");
  await expect(dialog(gm).getByRole("alert")).toHaveText("Choose at least one character to ask.");
  await expect(field(gm, "Private note")).toHaveValue("\nA trap\n  waits");
  await dialog(gm).getByLabel("Wren").check();
  await expectAccessible(gm);
  await press(gm, "Send the request");
  const asked = await lastCard(table);
  expect(asked).toMatchObject({
    difficulty: 7,
    conceal: "difficulty",
    note: "A trap\n  waits",
    seats: [{ actor: wren }],
  });
  expect(asked.whisper).toContain(table.userId("Player 1"));
  expect(asked.whisper).not.toContain(table.userId("Player 2"));

  await chatMessage(player).getByRole("button", { name: "Options" }).click();
  await expect(dialog(player)).toContainText("concealed");
  await expect(dialog(player).locator("select")).toHaveCount(0);
  await press(player, "+3");
  await press(player, "Roll");
  await expect.poll(async () => (await lastCard(table)).moves[0]?.data.modifiers[0].value).toBe(3);

  await gm.keyboard.press("Shift+L");
  expect(await lastCard(table)).toMatchObject({ conceal: "reason", seats: [{ name: "Osric" }, { name: "Wren" }] });
  await select(gm, osric);
  await gm.keyboard.press("Shift+L");
  expect(await lastCard(table)).toMatchObject({ conceal: "reason", seats: [{ name: "Osric" }] });
  await gm.keyboard.press("Shift+K");
  await expect(chatMessage(player)).toContainText("A hidden casting");
  await gm.keyboard.press("Shift+J");
  await player.keyboard.press("Shift+K");
  expect((await lastCard(table)).traceless).toBe(true);
  await expect(player.locator("#chat .chat-message")).toHaveCount(4);
  expect(await notifications(player)).toEqual([]);
});

test("a dialog opens in the window of a detached sheet", async ({ table }) => {
  test.skip(table.generation < 14, "Only generation 14 detaches windows.");
  const wren = await createWren(table);
  const popup = await detach(await openSheet(await table.join("Player 1"), wren));
  await tile(popup, "Prowess").click();
  await field(popup, "Difficulty").fill("−1");
  await expect(odds(popup)).toHaveText(["94%", "6%", "0%"]);
  await popup.keyboard.press("Enter");
  expect((await lastCard(table)).difficulty).toBe(-1);
});
