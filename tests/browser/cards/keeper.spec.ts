import { chooseFromMenu, chatMessage, expect, forceDice, notifications, openSheet, test } from "../support/index.ts";
import { button, card, createCast, expectDice, join, points, post, press, pressToRoll } from "./support.ts";
import { storedMoves } from "./support.ts";

const RETELL = /^Re-tell/;

function cast(page, actor) {
  return post(page, "roll.lots", { actor, attribute: "Prowess", difficulty: 3 }, [2, 2]);
}

test("an impatient click over a slow link rolls one die and charges once", async ({ table }) => {
  const { wren } = await createCast(table);
  const [, player] = await join(table, "Gamemaster", "Player 1");
  const casting = await cast(player, wren);
  const trial = await post(player, "roll.grit", { actor: wren, task: "Hold the gate" });
  await table.waitForKeepers(player);
  table.delay("Player 1", 300);

  await forceDice(player, 3, 3, 4, 4);
  await button(card(player, casting), RETELL).dblclick();
  await expectDice(card(player, casting), 3, 3);
  await forceDice(player, 1, 2);
  await button(card(player, trial), "Roll the Starting Challenge").dblclick();
  await expectDice(card(player, trial), 1, "?", "?");

  // A second press that is no double click, while the first is still on its way.
  const { held, release } = table.hold();
  await pressToRoll(card(player, casting), RETELL, 2, 3, 4, 4);
  await player.keyboard.press("Enter");
  await expect.poll(() => held.length).toBe(1);
  release();
  await expectDice(card(player, casting), 2, 3);
  await table.settle();
  await expectDice(card(player, trial), 1, "?", "?");
  expect(storedMoves(table, casting)).toEqual(["roll", "retell", "retell"]);
  expect(points(table, wren)).toBe(3);
  expect(await notifications(player)).toEqual([]);
});

test("a point is bought, spent and awarded once, with an assistant or a second tab beside the GM", async ({
  table,
}) => {
  const { wren } = await createCast(table, 0);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);
  for (const user of ["Assistant", "Gamemaster"]) {
    const second = await table.join(user);
    const id = await post(player, "roll.lots", { actor: wren }, [4, 2]);
    await press(card(player, id), "Write the WEAL");
    await card(player, id).getByRole("textbox").fill("A coin in the straw.");
    await press(card(player, id), "Propose");
    for (const page of [gm, second]) await expect(button(card(page, id), "Accept")).toBeVisible();
    table.delay(user, 500);
    await Promise.all([gm, second].map((page) => button(card(page, id), "Accept").dispatchEvent("click")));
    await expect(card(player, id)).toContainText("accepted, Story Points +1");
    table.delay(user, 0);
    await table.settle();
    await expect.poll(() => points(table, wren, "storyPoints")).toBe(1);

    await press(sheet, /^Portents: Buy/);
    await expect.poll(() => points(table, wren)).toBe(1);
    await pressToRoll(card(player, id), RETELL, 3, 3);
    for (const page of [gm, second, player]) await expectDice(card(page, id), 3, 3);
    await table.settle();
    expect(storedMoves(table, id).filter((kind) => kind === "retell")).toHaveLength(1);
    expect([points(table, wren), points(table, wren, "storyPoints")]).toEqual([0, 0]);
    await table.leave(second);
  }
  expect(await notifications(player)).toEqual([]);
});

test("of two Re-tells at one moment one lands, and the other costs nothing", async ({ table }) => {
  const { wren, odo } = await createCast(table);
  const [, first, second] = await join(table, "Gamemaster", "Player 1", "Player 2");
  const id = await cast(first, wren);
  await expectDice(card(second, id), 2, 2);
  for (const page of [first, second]) await table.waitForKeepers(page);
  const { held, release } = table.hold();
  await pressToRoll(card(second, id), "Re-tell 2 Portents", 4, 4);
  await expect.poll(() => held.length).toBe(1);
  await pressToRoll(card(first, id), "Re-tell 1 Portent", 1, 1);
  await expect.poll(() => held.length).toBe(2);
  release();
  await expect.poll(() => notifications(first)).toEqual([expect.stringContaining("Someone else acted")]);
  for (const page of [first, second]) await expectDice(card(page, id), 4, 4);
  expect([points(table, wren), points(table, odo)]).toEqual([5, 3]);
  expect(await notifications(second)).toEqual([]);
});

test("a charge stands only with its dice, whoever drops out and whenever the card is deleted @slow", async ({
  table,
}) => {
  test.slow();
  const { wren } = await createCast(table, 9);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  let portents = 9;

  /** Pays for a Re-tell of a new card of the GM's, and holds the move on its way to them. */
  async function retellHeld() {
    const id = await post(gm, "request", { procedure: "lots", actors: [wren] });
    await pressToRoll(card(player, id), "Cast Lots", 2, 2);
    await expectDice(card(player, id), 2, 2);
    const { held } = table.hold();
    await pressToRoll(card(player, id), RETELL, 3, 3);
    await expect.poll(() => held.length).toBe(1);
    table.intercept();
    expect(points(table, wren)).toBe(portents - 1);
    return { id, deliver: held[0].deliver };
  }

  async function expectSettled(id, stands) {
    if (stands) portents--;
    await table.settle();
    await expect.poll(() => points(table, wren), { timeout: 20_000 }).toBe(portents);
    for (const page of id ? [gm, player] : []) await expectDice(card(page, id), ...(stands ? [3, 3] : [2, 2]));
  }

  await test.step("the keeper drops before the move arrives, and stays away", async () => {
    const { id } = await retellHeld();
    await table.disconnect(gm);
    await expect
      .poll(() => notifications(player), { timeout: 20_000 })
      .toEqual([expect.stringContaining("GM is back")]);
    // A tab is announced as online well before its systems listen.
    table.intercept(({ from }, deliver) => from === "Gamemaster" && deliver());
    await table.reload(gm);
    table.intercept();
    await expectSettled(id, false);
  });

  await test.step("the keeper drops as soon as the move is written", async () => {
    const { id, deliver } = await retellHeld();
    table.delay("Player 1", 500);
    deliver();
    await expect.poll(() => storedMoves(table, id)).toContain("retell");
    await table.disconnect(gm);
    table.delay("Player 1", 0);
    await table.reload(gm);
    await expectSettled(id, true);
  });

  await test.step("the mover drops, and the move arrives twice", async () => {
    const { id, deliver } = await retellHeld();
    deliver();
    deliver();
    await table.disconnect(player);
    await table.reload(player);
    await expectSettled(id, true);
  });

  await test.step("the mover drops, and the move arrives only after the refund", async () => {
    const { id, deliver } = await retellHeld();
    await table.disconnect(player);
    await expect.poll(() => points(table, wren)).toBe(portents);
    deliver();
    await table.reload(player);
    await expectSettled(id, false);
  });

  await test.step("the card is deleted before the move arrives", async () => {
    const { id, deliver } = await retellHeld();
    await chooseFromMenu(chatMessage(gm, id), "Delete");
    await expect.poll(() => notifications(player)).toEqual([expect.stringContaining("has been deleted")]);
    deliver();
    await expectSettled(null, false);
  });

  await test.step("the card is deleted after the move has landed", async () => {
    const { id, deliver } = await retellHeld();
    deliver();
    await expectDice(card(player, id), 3, 3);
    await chooseFromMenu(chatMessage(gm, id), "Delete");
    await expectSettled(null, true);
  });
});

test("an undo returns what was paid, once, whatever has been gained since", async ({ table }) => {
  const { wren, odo } = await createCast(table);
  const [gm, assistant, player] = await join(table, "Gamemaster", "Assistant", "Player 1");
  const id = await cast(gm, odo);
  await table.waitForKeepers(assistant);
  await pressToRoll(card(player, id), "Re-tell 2 Portents", 1, 1);
  await expectDice(card(player, id), 1, 1);
  await expect(button(card(player, id), "Undo")).toHaveCount(0);
  await press(await openSheet(player, wren), "Portents: one more");
  await expect.poll(() => points(table, wren)).toBe(4);

  const { held, release } = table.hold();
  await press(card(assistant, id), "GM's tools", /^Undo: Wren Re-told/);
  await expect.poll(() => held.length).toBe(1);
  await press(card(gm, id), "GM's tools", /^Undo: Wren Re-told/);
  await expectDice(card(player, id), 2, 2);
  release();
  await table.settle();
  expect(points(table, wren)).toBe(6);
  expect(storedMoves(table, id)).toEqual(["roll", "retell", "undo"]);
  await expect(card(player, id).locator(".ff-history s")).toHaveText("Wren Re-told 2 and 2 (No Lot) for 2 Portents");

  await press(card(player, id), /^Blot-out/);
  await expect(card(gm, id)).toContainText("Blotted out");
  expect(points(table, wren)).toBe(4);
  await press(card(player, id), "Undo");
  await expect.poll(() => points(table, wren)).toBe(6);
});

test("with no GM the author keeps the card, and with neither a button says so and charges nothing", async ({
  table,
}) => {
  const { wren, odo } = await createCast(table, 4);
  const [author, other] = await join(table, "Player 1", "Player 2");
  const id = await cast(author, wren);
  await pressToRoll(card(other, id), RETELL, 3, 3);
  await expectDice(card(author, id), 3, 3);
  expect(points(table, odo)).toBe(2);

  await table.leave(author);
  const stranded = "These buttons need a GM, or the card's author, to be online.";
  await expect(card(other, id)).toContainText(stranded);
  table.writes.length = 0;
  await press(card(other, id), RETELL);
  await expect.poll(() => notifications(other)).toEqual([stranded]);
  expect(table.writes).toEqual([]);

  await table.join("Gamemaster");
  await expect(card(other, id)).not.toContainText(stranded);
  await pressToRoll(card(other, id), RETELL, 2, 3);
  await expectDice(card(other, id), 2, 3);
  await expect(card(other, id).getByRole("button", { name: RETELL })).toHaveCount(0);
  expect(points(table, odo)).toBe(0);
});
