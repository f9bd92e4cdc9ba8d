import { expect, notifications, test } from "../support/index.ts";
import { addCharacter, cardOn, movesOn, portentsOf, post, press } from "./party.ts";

test("a Portent comes back once a keeper who heard nothing is listening again", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1");
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const card = await post(gm, "roll.lots", { actor: wren }, 2, 3);
  await player.evaluate(() => {
    const setTimer = setTimeout.bind(window);
    window.setTimeout = (job, delay) => setTimer(job, Math.min(delay, 200));
  });
  table.intercept(() => {});
  await press(cardOn(player, card), "0:blot");
  await expect.poll(() => notifications(player)).toEqual([expect.stringContaining("either stand or be refunded")]);
  expect(await portentsOf(player, wren)).toBe(4);

  table.intercept();
  await expect.poll(() => portentsOf(player, wren)).toBe(5);
  expect(movesOn(table, card).map(({ kind }) => kind)).not.toContain("blot");
});

test("a macro whose character is deleted at that instant is told so in plain words", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1");
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  table.delay("Player 1", 1000);
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).delete()).id, wren);
  const told = await player.evaluate((uuid) => {
    const [{ api }, actor] = [game.system, fromUuidSync(uuid)];
    const calls = [api.roll.grit({ actor, task: "Swim" }), api.award(actor, { portents: 1 })];
    return Promise.all(calls.map((call) => call.catch(({ message }) => message)));
  }, wren);
  expect(told).toEqual(["Someone else got there first, so that change was not made.", "Wren has been deleted."]);
});

test("a Test of Grit whose character is deleted before it has its card says so", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1");
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  table.delay("Player 1", 1000);
  const told = player.evaluate(
    (actor) => game.system.api.roll.grit({ actor, task: "Swim", visibility: "self" }).catch(({ message }) => message),
    wren,
  );
  await expect.poll(() => table.stored("Actor")[0].items.some(({ type }) => type === "trial")).toBe(true);
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).delete()).id, wren);
  expect(await told).toBe("Wren has been deleted.");
});

test("a Test of Grit is made though its player was cut off, and can be begun again once deleted", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1");
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const id = await post(gm, "request", { procedure: "grit", actors: [wren], title: "Swim the sound" });
  const { held, release } = table.hold();
  await press(cardOn(player, id), "0:begin");
  await expect.poll(() => held.length).toBe(1);
  await table.disconnect(player);
  release();
  await table.reload(player);
  expect(movesOn(table, id)).toHaveLength(1);

  await expect(cardOn(gm, id)).toContainText("Under way");
  await expect(cardOn(player, id).locator('[data-act="0:begin"]')).toHaveCount(0);
  expect(table.stored("Actor")[0].items.filter(({ type }) => type === "trial")).toHaveLength(1);

  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).itemTypes.trial[0].delete()).id, wren);
  await press(cardOn(player, id), "0:begin");
  await expect.poll(() => table.stored("Actor")[0].items.filter(({ type }) => type === "trial")).toHaveLength(1);
  await table.settle();
  expect(table.stored("ChatMessage").map(({ type }) => type)).toEqual(["card", "trial"]);
});

test("a Test of Grit's card that two tabs post is in the log once", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1");
  const gm = await table.join("Gamemaster");
  const id = await post(gm, "roll.grit", { actor: wren, task: "Swim" });
  await table.settle();
  const { data, options } = table.writes.find(({ documentName }) => documentName === "ChatMessage");
  await gm.evaluate(async (write) => (await ChatMessage.implementation.create(...write)).id, [data[0], options]);
  await table.settle();
  await expect(gm.locator(`#chat .chat-message[data-message-id="${id}"]`)).toHaveCount(1);
});
