import { chatMessage, chooseFromMenu, expect, notifications, openSheet, test } from "../support/index.ts";
import { button, card, createCast, expectDice, join, points, post, press, pressToRoll } from "./support.ts";
import { storedMoves } from "./support.ts";

const RETELL = /^Re-tell/;

test("a frozen GM is passed over or named, and wakes to repeat nothing", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const own = await post(player, "roll.lots", { actor: wren }, [2, 2]);
  const gms = await post(gm, "roll.lots", { actor: wren }, [2, 2]);
  await expectDice(card(player, gms), 2, 2);
  const wake = await table.freeze(gm);

  await pressToRoll(card(player, own), RETELL, 3, 3);
  await pressToRoll(card(player, gms), RETELL, 3, 2);
  await expect(button(card(player, gms), RETELL)).toHaveAttribute("aria-busy", "true");
  await expectDice(card(player, own), 3, 3);
  const told = expect.stringContaining("No answer from Gamemaster");
  await expect.poll(() => notifications(player)).toEqual([told]);
  await pressToRoll(card(player, gms), RETELL, 4, 4);
  await expect.poll(() => notifications(player)).toEqual([told, told]);
  expect(points(table, wren)).toBe(3);

  await wake();
  await expectDice(card(player, gms), 3, 2);
  await table.settle();
  for (const id of [own, gms]) expect(storedMoves(table, id)).toEqual(["roll", "retell"]);
  expect(table.writes.filter(({ action, data }) => action === "update" && data[0]._id === own)).toHaveLength(1);
  expect(points(table, wren)).toBe(3);
});

test("with the chat out of view an answer is shown; a card pops out, and a module can decorate it @both", async ({
  table,
}) => {
  const { wren } = await createCast(table);
  const id = await post(await table.join("Assistant"), "request", { procedure: "lots", actors: [wren] });
  const [player, other] = await join(table, "Player 1", "Player 2");
  await player.evaluate(() =>
    Hooks.on("fourfold.renderCard", (message, element) =>
      element.append(Object.assign(document.createElement("mark"), { textContent: message.id })),
    ),
  );
  await chooseFromMenu(chatMessage(player, id), "Pop Out Message");
  const window = player.locator(".chat-popout .ff-card");
  await expect(window.locator("mark")).toHaveText([id]);
  await pressToRoll(window, "Cast Lots", 2, 2);
  await expectDice(window, 2, 2);

  await player.setViewportSize({ width: 1920, height: 1080 });
  await player.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await pressToRoll(card(other, id), RETELL, 3, 3);
  await expectDice(player.locator("#chat-notifications .ff-card"), 3, 3);
  for (const copy of [window, card(player, id)]) await expect(copy.locator("mark")).toHaveText([id]);
});

test("a ledger with bad entries still opens, adds up and pays", async ({ table }) => {
  const ledger = {
    a: null,
    b: { amounts: { portents: "x" } },
    c: {},
    d: { reason: "award", amounts: { portents: 2 } },
  };
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], system: { ledger } });
  const player = await table.join("Player 1");
  const sheet = await openSheet(player, wren);
  await press(sheet, "Chronicle");
  await expect(sheet).toContainText("Unreadable entry");
  const id = await post(player, "roll.lots", { actor: wren }, [2, 2]);
  await press(card(player, id), /^Blot-out/);
  await expect(card(player, id)).toContainText("Blotted out");
  expect(await player.evaluate((uuid) => fromUuidSync(uuid).system.portents, wren)).toBe(1);
});
