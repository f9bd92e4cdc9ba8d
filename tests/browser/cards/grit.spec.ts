import { chatMessage, chooseFromMenu, expect, notifications, openSheet, test } from "../support/index.ts";
import { button, card, createCast, dialog, expectDice, join, lastId, post, press, pressToRoll } from "./support.ts";
import { seat, verdict } from "./support.ts";

async function expectTotals(trial, pressure, grit) {
  await expect(trial.locator(".ff-total")).toHaveText([`${pressure}`, `${grit}`]);
}

async function takeRisk(trial, name, ...faces) {
  await press(trial, "Take a Risk", ...faces.map(String));
  await trial.getByLabel("What do you risk?").fill(name);
  await press(trial, "Commit");
  await expect(trial.locator(".ff-risk").last()).toContainText(name);
}

function ticked(trial) {
  return trial.getByRole("checkbox", { checked: true }).locator("span");
}

test("a Test of Grit is mustered, risked and won on a tie, and counts as experience for the next", async ({
  table,
}) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);
  await press(sheet, "Start a Test of Grit");
  await dialog(player).getByLabel("Task", { exact: true }).fill("Cross the salt flats");
  await dialog(player).getByLabel("Kind of task").fill("A march");
  await press(dialog(player), "Muster Grit");
  await expect(dialog(player)).toHaveCount(0);
  const id = await lastId(table);
  const [gms, own] = [card(gm, id), card(player, id)];
  await expectTotals(own, 0, 6);
  await own.getByRole("checkbox", { name: "Strongly motivated" }).click();
  await press(own, "Advantage");
  await own.getByLabel("Advantage").fill("A full waterskin");
  await expectTotals(own, 0, 8);

  await takeRisk(own, "A blister", 1);
  await expectTotals(gms, 0, 9);
  await press(own, "Withdraw A blister");
  await expectTotals(own, 0, 8);
  await takeRisk(own, "Mild boredom", 1, 2, 3);
  await press(gms, "Strike Mild boredom");
  await expectTotals(own, 0, 8);

  await pressToRoll(own, "Roll the Starting Challenge", 3);
  await expectDice(own, 3, "?", "?");
  await expect(own.getByRole("checkbox")).toHaveCount(0);
  await press(own, "Take a Risk", "5", "6");
  await expect(own).toContainText("Grit +2: success goes from 28% to 58%.");
  await own.getByLabel("What do you risk?").fill("Sunstroke");
  await press(own, "Commit");
  await expectTotals(own, 3, 10);
  await pressToRoll(own, "Roll the Abiding Challenge", 5);
  await expect(gms.locator(".ff-risk")).toContainText("Sunstroke has come to pass");
  await expect(button(own, /^Withdraw/)).toHaveCount(0);
  await pressToRoll(gms, "Roll the Ending Challenge", 2);
  await expectTotals(own, 10, 10);
  await expect(verdict(own)).toHaveText("Success");
  await expect(own).toContainText("Pressure met Grit exactly, and Grit held.");
  await expect(button(sheet, /^Cross the salt flats/)).toHaveCount(0);
  await button(sheet, "Chronicle").dispatchEvent("click");
  await expect(sheet.locator('[data-kind="test"]')).toHaveText(/Cross the salt flats.*Came to pass: Sunstroke/s);

  const next = card(player, await post(player, "roll.grit", { actor: wren, task: "Walk home", kind: " a MARCH" }));
  await expect(ticked(next).last()).toHaveText("Has succeeded at this before");
  await expectTotals(next, 0, 7);
});

test("a soulless character fails at Starting in the GM's hands, and has then failed before", async ({ table }) => {
  const husk = await table.createActor({ name: "Husk", system: { soul: false, healthy: false, fed: false } });
  const gm = await table.join("Gamemaster");
  const start = async () => card(gm, await post(gm, "roll.grit", { actor: husk, task: "Keep watch" }));
  const trial = await start();
  await press(trial, "Disadvantage", "Disadvantage");
  await expectTotals(trial, 0, "−1");
  await pressToRoll(trial, "Roll the Starting Challenge", 1);
  await expect(trial.locator(".ff-verdict")).toHaveText("Failure It never got going.");
  await expect(button(trial, /^(Roll the|Take a Risk)/)).toHaveCount(0);
  await expect(ticked(await start())).toHaveText(["Well rested", "Has failed at this before"]);
});

test("a trial outlasts a cleared chat, a restart and a change of condition, with no second try", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const own = card(player, await post(player, "roll.grit", { actor: wren, task: "Carve the statue" }));
  await takeRisk(own, "A ruined hand", 5, 6);
  await pressToRoll(own, "Roll the Starting Challenge", 4);
  await press(own, "What happened at Starting?");
  await own.getByRole("textbox").fill("The block is chosen.");
  await press(own, "Save");
  await expect(own.locator(".ff-quote")).toContainText("The block is chosen.");
  await press(gm.locator("#chat"), "Clear Chat Log");
  await press(gm.getByRole("dialog"), "Yes");
  await expect(chatMessage(player)).toHaveCount(0);
  await player.evaluate(() => game.user.character.update({ "system.rested": false }).then(() => {}));
  await table.restart();

  await press(await openSheet(player, wren), /^Carve the statue/);
  const resumed = player.locator(".ff-trial-sheet");
  await expectTotals(resumed, 4, 8);
  await expect(resumed).toContainText("A ruined hand");
  await expect(resumed).toContainText("The block is chosen.");
  await pressToRoll(resumed, "Roll the Abiding Challenge", 6);
  await expect(chatMessage(gm).locator(".ff-told")).toHaveText("Failure The momentum was lost.");

  await chooseFromMenu(chatMessage(player), "Delete");
  await player.evaluate(() => game.user.character.itemTypes.trial[0].delete().then(() => {}));
  await table.settle();
  expect(await notifications(player)).toEqual([expect.stringContaining("only a GM can delete")]);
  await expectDice(resumed, 4, 6, "?");
  await expect(button(resumed, /^(Roll the|Undo)/)).toHaveCount(0);
});

test("each seat of a request for Grit starts one trial, and the request tallies them", async ({ table }) => {
  const { wren, odo } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const id = await post(gm, "request", { procedure: "grit", actors: [wren, odo], title: "Row all night" });
  await expect(button(seat(player, id, 0), "Begin the Test")).toHaveCount(0);
  await button(seat(player, id, 1), "Begin the Test").dblclick();
  await expect(button(chatMessage(player), "Roll the Starting Challenge")).toBeVisible();
  for (const challenge of ["Starting", "Abiding", "Ending"]) {
    await pressToRoll(chatMessage(player), `Roll the ${challenge} Challenge`, 1);
  }
  await expect(chatMessage(gm)).toContainText("Wren endures");
  expect(await gm.evaluate(() => game.messages.contents.at(-1).export())).toContain("Wren endures: Row all night");
  await press(seat(gm, id, 0), "Begin the Test");
  await expect(seat(player, id, 0)).toContainText("Under way");
  await pressToRoll(chatMessage(gm), "Roll the Starting Challenge", 6);
  await pressToRoll(chatMessage(gm), "Roll the Abiding Challenge", 6);
  for (const page of [gm, player]) {
    await expect(card(page, id).locator(".ff-tally span")).toHaveText(["Success: 1 of 2", "Failure: 1 of 2"]);
  }
  expect(table.stored("Actor").flatMap(({ items }) => items.filter(({ type }) => type === "trial"))).toHaveLength(2);
});

test("a private Test of Grit can be seen as a player, and revealing its outcome tells no more", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 2");
  await post(gm, "roll.grit", { actor: wren, task: "Hold the gate", visibility: "self" });
  const own = gm.locator("#chat .ff-card").first();
  await pressToRoll(own, "Roll the Starting Challenge", 6);
  await pressToRoll(own, "Roll the Abiding Challenge", 6);
  await press(own, "GM's tools");
  await own.getByLabel("See it as").selectOption("Player 2");
  await expect(own).toContainText("This player sees no card at all.");
  await own.getByLabel("See it as").selectOption("Myself");
  await press(own, "Reveal the outcome");
  await expect(chatMessage(player).locator(".ff-verdict")).toHaveText("Failure");
  await expect(chatMessage(player).locator(".ff-history li")).toHaveText(["Gamemaster revealed the outcome"]);
});
