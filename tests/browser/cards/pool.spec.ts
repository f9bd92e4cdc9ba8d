import { expect, forceDice, notifications, openSheet, popOut, showNotificationCards } from "../support/index.ts";
import { target, test } from "../support/index.ts";
import { button, card, createCast, delivered, dialog, expectDice, join, lastId, post, press } from "./support.ts";
import { pressToRoll, quickRoll, seat, storedMoves, verdict, WRENS_POOL } from "./support.ts";

const CONFIRM = "Take this pair";
const BY_HAND = "Spend by hand";

/** Returns a function that gives the clicks in this tab since it was last called. */
async function countClicks(page) {
  const clicks = await page.evaluateHandle(() => {
    const events = [];
    addEventListener("pointerdown", (event) => events.push(event), true);
    return events;
  });
  return () => clicks.evaluate((events) => events.splice(0).length);
}

function result(within) {
  return within.locator(".ff-total");
}

test("three rounds against two ghouls keep to the budget of clicks and writes", async ({ table }) => {
  const { wren, ghoul } = await createCast(table);
  const token = await table.createToken(wren);
  const [lean, pale] = [
    await table.createToken(ghoul, { name: "Lean" }),
    await table.createToken(ghoul, { name: "Pale" }),
  ];
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);
  const clicks = await countClicks(player);
  table.writes.length = 0;

  await target(player, lean);
  await quickRoll(sheet, "Hooked spear", ...WRENS_POOL, 4, 3);
  let id = await lastId(table);
  await expect(seat(player, id, 1)).toHaveText(/^\s*Lean\s+Result\s+2\s*$/);
  await expectDice(seat(gm, id, 1), 4, 3);
  await press(card(player, id), CONFIRM);
  await expect(delivered(card(gm, id))).toHaveText(["Harm 4", "Reach 1"]);
  await expect(verdict(card(player, id))).toHaveText(["Win"]);
  await table.settle();
  expect([await clicks(), table.writes.splice(0).length]).toEqual([2, 4]);

  await target(gm, token);
  await quickRoll(await openSheet(gm, pale.actorUuid), "Claws", 5, 2);
  id = await lastId(table);
  await expect(sheet.locator('[data-key="waiting"]').getByRole("button")).toHaveText(/Force\s*Roll/);
  await pressToRoll(card(player, id), "Roll", 2, 3, 4, 4, 2, 2, 2);
  await press(card(player, id), CONFIRM);
  await expect(verdict(card(player, id))).toHaveText(["Match"]);
  await expect(delivered(card(player, id))).toHaveText(["Harm 2", "Harm 3", "Reach 1"]);
  await table.settle();
  // Three for the card, a condition on each side, and the mark that they have landed.
  expect([await clicks(), table.writes.splice(0).length]).toEqual([2, 6]);

  await target(player, pale);
  await press(sheet, /^Hooked spear/);
  await pressToRoll(dialog(player), "Roll", 1, 1, 2, 2, 3, 4, 5, 6, 1);
  await expect(dialog(player)).toHaveCount(0);
  id = await lastId(table);
  await press(card(player, id), CONFIRM);
  await expect(seat(player, id, 0)).toContainText("Gave 2 Profit to Pale.");
  await expect(seat(gm, id, 1)).toContainText("Received 2 Waste.");
  await expect(delivered(card(player, id))).toHaveText(["Harm 1"]);
  await expect(verdict(card(player, id))).toHaveText(["Fail"]);
  // The card, the pick, the condition and the mark.
  await table.settle();
  expect([await clicks(), table.writes.splice(0).length]).toEqual([3, 4]);
  await expect(sheet.locator('[data-key="waiting"]')).toContainText("Nothing right now.");
  expect(await notifications(player)).toEqual([]);
});

test("a duel hides each pick until both are made, and given dice reach a seat that has spent", async ({ table }) => {
  const { wren, odo } = await createCast(table);
  const token = await table.createToken(odo);
  const [, first, second] = await join(table, "Gamemaster", "Player 1", "Player 2");
  await target(first, token);
  await quickRoll(await openSheet(first, wren), "Hooked spear", ...WRENS_POOL);
  const id = await lastId(table);
  const [wrens, odos] = [seat(first, id, 0), seat(second, id, 1)];
  await pressToRoll(odos, "Roll", 3, 5, 1, 3);
  await expectDice(seat(first, id, 1), 3, 5, 1, 3);

  table.writes.length = 0;
  await expect(result(wrens)).toHaveText("7");
  await press(wrens, /^FOCUS 4/, /^BURDEN 3/);
  await expect(result(wrens)).toHaveText("3");
  await expect(button(wrens, /, (Profit|Waste)$/)).toHaveText(["5", "6", "5"]);
  await table.settle();
  expect(table.writes).toEqual([]);
  await press(wrens, BY_HAND);
  await expect(seat(second, id, 0)).toContainText("Has picked. It shows once both have.");
  await expect(seat(second, id, 0).locator(".ff-picked, .ff-total, .ff-verdict")).toHaveCount(0);
  await press(odos, /^FOCUS 3/);
  await expect(odos).not.toContainText(/against|Match/);
  await press(odos, BY_HAND);
  await expect(verdict(card(first, id))).toHaveText(["Match"]);

  await press(wrens, "Spend");
  await expect(delivered(seat(second, id, 0))).toHaveText(["Harm 4", "Reach 1"]);
  await press(odos, "Clear");
  await expect(button(odos, "Spend")).toBeDisabled();
  await press(odos, "Other uses…", "More: Give Profit to Wren", "More: Give Waste to Wren", "Spend");
  await expect(wrens).toContainText("Received 1 Profit, 1 Waste.");
  await expect(button(wrens, /Give/)).toHaveCount(0);
  await expect(button(wrens, "Less: Harm")).toBeDisabled();
  await press(wrens, "More: Knock back", "Less: Reach", "Spend");
  await expect(delivered(card(second, id))).toHaveText(["Harm 4", "Reach 0", "Harm 2"]);
  await expect(seat(second, id, 0)).toContainText("Bonus: Knock back");
  await table.settle();
  expect(table.writes).toHaveLength(8);
});

test("the GM gives a roll its opposition afterwards, and spends its dice on the scene", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const id = await post(player, "roll.pool", { actor: wren, attribute: "Force" }, WRENS_POOL);
  const [gms, own] = [card(gm, id), card(player, id)];
  await press(own, /^FOCUS 4/, /^BURDEN 3/, BY_HAND);
  await expect(result(gms)).toHaveText("3");
  await press(gms, "GM's tools", "Correct…");
  await gms.getByLabel("Opposition").fill("five");
  await press(gms, "Apply");
  await expect.poll(() => notifications(gm)).toEqual([expect.stringContaining("Opposition")]);
  await gms.getByLabel("Opposition").fill("5");
  await press(gms, "Apply");

  await expect(verdict(own)).toHaveText("Fail");
  await expect(own).toContainText("Gave 2 Profit, 1 Waste to the GM.");
  await gms.getByLabel("2 Profit").fill("The bar bends.");
  await gms.getByLabel("1 Waste").fill("The watch hears.");
  await press(gms, "Spend on the scene");
  await expect(own).toContainText("Against the opposition: The bar bends.");
  await expect(own).toContainText("For the opposition: The watch hears.");
  await expect(button(gms, "Correct…")).toHaveCount(1);
  await expect(own.getByRole("button")).toHaveCount(1);
});

test("an open pick is the same in the sidebar, a pop-out and a notification, and after a reload", async ({ table }) => {
  const { wren } = await createCast(table);
  const player = await table.join("Player 1");
  const notified = await showNotificationCards(player);
  const roll = { actor: wren, attribute: "Force", opposition: 2, effect: "Hooked spear" };
  const id = await post(player, "roll.pool", roll, WRENS_POOL);
  const copies = [card(player, id), await popOut(player, id), notified];
  const picks = [/^FOCUS 6/, /^BURDEN 5/, "Win, 3 Profit, 2 Waste"];
  for (const [index, expected] of ["5", "3", "4"].entries()) {
    await press(copies[index], picks[index]);
    for (const copy of copies) await expect(result(copy)).toHaveText(expected);
  }

  await table.reload(player);
  await expectDice(card(player, id), ...WRENS_POOL);
  const popout = await popOut(player, id);
  await press(popout, BY_HAND);
  await press(card(player, id), "More: Complication");
  await popout.getByLabel("Name the complication").fill("The haft cracks");
  await expect(card(player, id).getByLabel("Name the complication")).toHaveValue("The haft cracks");
  await popout.getByLabel("Name the complication").press("Enter");
  await expect(popout).toContainText("Complication: The haft cracks");
});

test("an unlinked token rolls its own Rank, and stays the opponent once the targets are cleared", async ({ table }) => {
  const { wren, ghoul } = await createCast(table);
  const token = await table.createToken(wren);
  const ghouls = [];
  for (const name of ["Lean", "Pale", "Grey"]) ghouls.push(await table.createToken(ghoul, { name }));
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(gm, ghouls[1].actorUuid);
  await gm.evaluate(async (uuid) => {
    await (await fromUuid(uuid)).items.getName("Force").update({ "system.rating": 4 });
  }, ghouls[1].actorUuid);
  await target(gm, token);
  await quickRoll(sheet, "Force", 3, 3);
  const id = await lastId(table);
  await expect(seat(player, id, 0)).toHaveText(/^\s*Pale\s*Force\s+Result\s+4\s*$/);

  await target(gm);
  await press(card(gm, id), "GM's tools");
  await press(seat(gm, id, 0), "Correct…");
  await seat(gm, id, 0).getByLabel("Rank").fill("6");
  await press(seat(gm, id, 0), "Apply");
  await expect(seat(player, id, 0)).toHaveText(/^\s*Pale\s*Force\s+Result\s+6\s*$/);
  await expect(card(player, id)).not.toContainText("corrected");
  const ranks = await gm.evaluate(
    (uuids) => uuids.map((uuid) => fromUuidSync(uuid).items.getName("Force").system.rating),
    [ghoul, ...ghouls.map(({ actorUuid }) => actorUuid)],
  );
  expect(ranks).toEqual([1, 1, 4, 1]);
});

test("the GM skips, picks and spends for a player who left in the middle of a pick", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const roll = { actor: wren, attribute: "Force", opposition: 2, effect: "Hooked spear" };
  const id = await post(player, "roll.pool", roll, WRENS_POOL);
  const gms = card(gm, id);
  await press(card(player, id), /^FOCUS 6/);
  await table.disconnect(player);
  await expect(gms).toContainText("Waiting for Wren, who is offline: Pick the dice");
  await press(gms, "GM's tools", "Skip");
  await expect(gms).toContainText("Skipped by the GM");
  await press(gms, /^Undo: Gamemaster skipped/, "Pick for Wren…", BY_HAND, "Spend for Wren…", "Spend");
  await expect(gms).not.toContainText("Waiting");

  await table.reload(player);
  await expect(delivered(card(player, id))).toHaveText(["Harm 4", "Reach 1"]);
  await expect(card(player, id)).toContainText("Gamemaster picked Wren's dice");
});

test("a Test is rolled, picked and spent with the keyboard alone", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const id = await post(gm, "request", { procedure: "pool", actors: [wren], attribute: "Force", difficulty: 2 });
  const own = card(player, id);

  /** Tabs forward to a control without ever leaving the card, and presses a key on it. */
  async function reach(control, key) {
    await expect(control).toBeEnabled();
    while (!(await control.evaluate((element) => element.matches(":focus-visible")))) {
      await player.keyboard.press("Tab");
      await expect(own.locator(":focus")).toHaveCount(1);
    }
    await player.keyboard.press(key);
  }

  await button(own, "Rules for this card").focus();
  await forceDice(player, ...WRENS_POOL);
  await reach(button(own, "Roll"), "Enter");
  await reach(button(own, /^FOCUS 5/), "Space");
  await expect(button(own, "FOCUS 5, picked")).toBeFocused();
  await reach(button(own, BY_HAND), "Enter");
  await reach(button(own, "More: Complication"), "Space");
  await reach(own.getByLabel("Name the complication"), "X");
  await reach(button(own, "Spend"), "Enter");
  await expect(card(gm, id)).toContainText("Complication: X");
  await expect(result(card(gm, id))).toHaveText("4");
  expect(storedMoves(table, id)).toEqual(["roll", "pick", "spend"]);
});
