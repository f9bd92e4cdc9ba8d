import { chatMessage, expect, notifications, openSheet, shownDice, sounds, test } from "../support/index.ts";
import { button, card, createCast, expectDice, join, lastId, post, press, pressToRoll } from "./support.ts";
import { verdict, WRENS_POOL } from "./support.ts";

test.use({ world: { diceSoNice: true, settings: { lotsD12: true } } });

test("3D dice roll once for those who may see them, and land before any card tells", async ({ table }) => {
  const { wren } = await createCast(table);
  const pages = await join(table, "Gamemaster", "Player 1", "Player 2");
  const [gm, player, other] = pages;
  const everywhere = (action) => Promise.all(pages.map((page) => page.evaluate(action)));

  const id = await post(player, "roll.lots", { actor: wren, visibility: "gm" }, [2, 2]);
  await table.settle();
  await everywhere(() => game.dice3d.hold());
  await pressToRoll(card(player, id), /^Re-tell/, 4, 4);
  await expect.poll(() => shownDice(player)).toHaveLength(2);
  await table.settle();
  for (const page of [gm, player]) await expectDice(card(page, id), 2, 2);
  await player.keyboard.press("Enter");
  await everywhere(() => game.dice3d.land());
  for (const page of [gm, player]) await expectDice(card(page, id), 4, 4);
  const tellings = [
    [2, 2],
    [4, 4],
  ];
  expect(await Promise.all(pages.map(shownDice))).toEqual([tellings, tellings, []]);

  const request = await post(gm, "request", { procedure: "grit", actors: [wren], title: "Hold the gate" });
  await press(card(player, request), "Begin the Test");
  await expect(button(chatMessage(player), "Roll the Starting Challenge")).toBeVisible();
  const trial = await lastId(table);
  const own = card(player, trial);
  await press(own, "Take a Risk", "6");
  await own.getByLabel("What do you risk?").fill("A broken arm");
  await press(own, "Commit");
  await expect(own.locator(".ff-risk")).toBeVisible();
  for (const box of ["Well rested", "Well fed"]) await own.getByRole("checkbox", { name: box }).click();
  const sheet = await openSheet(other, wren);
  await everywhere(() => void ((game.dice3d.shown.length = 0), game.dice3d.hold()));
  await pressToRoll(own, "Roll the Starting Challenge", 6);
  await expect.poll(() => shownDice(other)).toHaveLength(1);
  await table.settle();
  await expect(own.locator(".ff-total")).toHaveText(["0", "5"]);
  for (const page of pages) await expect(page.locator("#chat .chat-log")).not.toContainText(/has come to pass|Failure/);
  await expect(sheet).toContainText("Hold the gate");
  await expect(sheet).not.toContainText("Failed at");
  await press(sheet, "Chronicle");
  await expect(sheet.locator(".ff-chronicle li").first()).toBeVisible();
  await expect(sheet).not.toContainText("Hold the gate");
  await everywhere(() => game.dice3d.land());
  await expect(sheet).toContainText("Failed at Starting");
  for (const page of pages) {
    await expect(card(page, trial)).toContainText("A broken arm has come to pass");
    await expect(verdict(card(page, request))).toHaveText("Failure");
    expect(await shownDice(page)).toEqual([[6]]);
  }
  expect([await notifications(player), await sounds(player)]).toEqual([[], []]);
});

test("a card shows its new dice although the 3D dice fail", async ({ table }) => {
  const { wren } = await createCast(table);
  const player = await table.join("Player 1");
  const id = await post(player, "roll.lots", { actor: wren }, [2, 2]);
  await player.evaluate(() => {
    game.dice3d.showForRoll = () => {
      throw new Error("No WebGL");
    };
  });
  await pressToRoll(card(player, id), /^Re-tell/, 4, 4);
  await expectDice(card(player, id), 4, 4);
  expect(table.takeErrors(/3D dice failed/)).toHaveLength(1);
});

test("each kind of die has its own colours, and Lots can be d12s numbered 1 to 4", async ({ table }) => {
  const { wren } = await createCast(table);
  const player = await table.join("Player 1");
  await post(player, "roll.pool", { actor: wren, attribute: "Force" }, WRENS_POOL);
  const id = await post(player, "roll.lots", { actor: wren }, [4, 2]);
  await pressToRoll(card(player, id), /^Re-tell/, 3, 1);
  await expectDice(card(player, id), 3, 1);
  await expect(card(player, id).locator(".ff-working .ff-d12")).toHaveCount(2);

  const { shown, colorsets, presets } = await player.evaluate(() => JSON.parse(JSON.stringify(game.dice3d)));
  const [pool, first, retold] = shown.map(({ dice }) =>
    dice.map(({ options }) => colorsets[options.colorset].background),
  );
  expect(pool).toEqual(["#ffffff", "#111111"]);
  expect(new Set([...pool, ...first]).size).toBe(4);
  expect(retold).toEqual(first);
  expect(presets.dl).toMatchObject({ shape: "d12", labels: "123412341234".split("") });

  await table.reload(player);
  const revived = await player.evaluate(
    (of) =>
      game.messages.get(of).rolls[0].dice.map((die) => [die.constructor.name, die.constructor.DENOMINATION, die.total]),
    id,
  );
  expect(revived).toEqual([
    ["LotDie", "l", 4],
    ["LotDie", "l", 2],
  ]);
});
