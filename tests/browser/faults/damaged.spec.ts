import { expect, openSheet, test } from "../support/index.ts";
import { addCharacter, cardOn, post, press } from "./party.ts";

const NOTICE = "This card is damaged and cannot be shown.";

function damage({ setup, moves }) {
  const [[key, move]] = Object.entries(moves);
  const [seat] = setup.seats;
  return [
    { setup: {}, moves: {} },
    { setup: { ...setup, kind: "constructor" }, moves },
    { setup: { ...setup, seats: [] }, moves },
    { setup: { ...setup, seats: [null] }, moves },
    { setup: { ...setup, seats: [{ ...seat, rating: "high" }] }, moves },
    { setup: { ...setup, details: null }, moves },
    { setup, moves: { [key]: null } },
    { setup, moves: { [key]: { ...move, seat: 9 } } },
    { setup, moves: { [key]: { ...move, data: { ...move.data, dice: [[99], []] } } } },
  ];
}

test("damaged cards and trials show a notice, and the rest of the log and the sheet work", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1");
  const gm = await table.join("Gamemaster");
  await post(gm, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 2 }, 2, 3);
  await press(cardOn(gm, await post(gm, "roll.grit", { actor: wren, task: "Swim the sound" })), "0:face", 1);
  await table.settle();
  const [card, trialCard] = table.stored("ChatMessage");
  const trial = table.stored("Actor")[0].items.at(-1);
  const copies = (of) => damage(of.system).map((system) => ({ ...of, _id: null, system: { ...of.system, ...system } }));
  const trials = await table.seed("Item", copies(trial), wren);
  const views = trials.map((id) => ({ ...trialCard, _id: null, system: { trial: `${wren}.Item.${id}` } }));
  const damaged = await table.seed("ChatMessage", [...copies(card), ...views]);
  const [hidden] = await table.seed("ChatMessage", [{ ...copies(card)[0], rolls: [], whisper: [card.author] }]);
  const pointless = ["", "Actor.gone000000000000.Item.gone000000000000", wren, "Compendium.x"];
  const orphans = await table.seed(
    "ChatMessage",
    pointless.map((uuid) => ({ ...trialCard, _id: null, system: { trial: uuid } })),
  );

  const player = await table.join("Player 1");
  for (const page of [gm, player]) {
    for (const id of damaged) await expect(cardOn(page, id)).toHaveText(NOTICE);
    for (const id of orphans) await expect(cardOn(page, id)).toHaveText("This Test of Grit has been deleted.");
  }
  await expect(cardOn(player, hidden)).toHaveCount(0);
  expect(await gm.evaluate(() => game.messages.map((message) => message.export()).join())).toContain("Prowess");

  await press(cardOn(player, card._id), "0:retell", 4, 1);
  await expect(cardOn(gm, card._id)).toContainText("Re-told");
  const sheet = await openSheet(player, wren);
  await expect(sheet.locator("[data-action=resume]", { hasText: "Next: Abiding" })).toHaveCount(1);
  await expect(sheet.locator("[data-action=resume]", { hasText: NOTICE })).toHaveCount(trials.length);
  await sheet.getByText(NOTICE).first().click();
  await expect(player.locator(".ff-trial-sheet .ff-card")).toHaveText(NOTICE);

  await test.step("a card that is damaged while on show, and deleting them all", async () => {
    const system = { moves: { junk: null } };
    await gm.evaluate(async ([id, to]) => (await game.messages.get(id).update(to)).id, [card._id, { system }]);
    await expect(cardOn(player, card._id)).toHaveText(NOTICE);
    await gm.evaluate(
      async ([uuid, items]) => {
        await fromUuidSync(uuid).deleteEmbeddedDocuments("Item", items);
        await ChatMessage.implementation.deleteDocuments([], { deleteAll: true });
      },
      [wren, trials],
    );
    await expect(sheet.locator("[data-action=resume]")).toHaveCount(1);
    await expect(player.locator("#chat .chat-message")).toHaveCount(0);
  });
  expect(table.takeErrors(/A record cannot be read/)).not.toEqual([]);
});
