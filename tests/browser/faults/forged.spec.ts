import { expect, notifications, test } from "../support/index.ts";
import { addCharacter, cardOn, movesOn, portentsOf, post, press } from "./party.ts";

const CHANNEL = "system.fourfold";

test("a forged or malformed socket message changes nothing", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1");
  const yew = await addCharacter(table, "Yew", "Player 2");
  const gm = await table.join("Gamemaster");
  const forger = await table.join("Player 2");
  const cast = await post(gm, "request", { procedure: "lots", actors: [wren] });
  await press(cardOn(gm, cast), "0:roll", 2, 3);
  const asked = await post(gm, "request", { procedure: "pool", actors: [wren, yew], attribute: "Force" });
  const [parent] = Object.keys(table.stored("ChatMessage")[0].system.moves);
  const [gmId, ownId, otherId] = ["Gamemaster", "Player 2", "Player 1"].map((name) => table.userId(name));

  const id = (word) => word.padEnd(16, "0");
  const payment = (portents, card = cast) => ({
    reason: "blot",
    amounts: { portents },
    move: { card, seat: 0, parent, by: ownId },
  });
  const pay = (actor, ledger) =>
    gm.evaluate(async ([uuid, system]) => (await fromUuidSync(uuid).update({ system })).id, [actor, { ledger }]);
  await pay(wren, { [`${ownId}-${id("theirs")}`]: payment(-1), [`${otherId}-${id("borrowed")}`]: payment(-2) });
  await pay(yew, {
    [`${ownId}-${id("cheap")}`]: payment(-1),
    [`${ownId}-${id("elsewhere")}`]: payment(-2, asked),
    [`${ownId}-${id("refunded")}`]: payment(-2),
    [`${ownId}-${id("refunded")}-refund`]: { reason: "refund", amounts: { portents: 2 } },
  });

  const blot = (payer) => ({ card: cast, move: { seat: 0, parent, kind: "blot", data: { payer } } });
  const ownBlot = blot({ uuid: yew, name: "Yew" });
  const honest = { seat: 1, parent: "", kind: "roll", data: { dice: [[4], [2]], effect: null } };
  const move = (changes) => ({ card: asked, move: { ...honest, ...changes } });
  const data = (changes) => move({ data: { ...honest.data, ...changes } });
  const effect = (name) => ({ name, features: [], bonuses: Array(12).fill(name) });
  const letters = {
    anothersSeat: [move({ seat: 0 }), "forbidden"],
    gmsMove: [move({ kind: "skip", data: {} }), "forbidden"],
    gmsRuling: [move({ seat: -1, kind: "reveal", data: { what: "all" } }), "forbidden"],
    anothersUndo: [{ card: cast, move: { seat: 0, parent, kind: "undo", data: {} } }, "forbidden"],
    freeBlank: [move({ kind: "blank", data: {} }), "unpaid"],
    unpaid: [ownBlot, "unpaid"],
    theirs: [blot({ uuid: wren, name: "Wren" }), "forbidden"],
    borrowed: [ownBlot, "unpaid"],
    cheap: [ownBlot, "unpaid"],
    elsewhere: [ownBlot, "unpaid"],
    refunded: [ownBlot, "unpaid"],
    wrongParent: [move({ parent: "__proto__" }), "late"],
    noSuchSeat: [move({ seat: 2 }), "malformed"],
    sevenOnD6: [data({ dice: [[7], [1]] }), "forbidden"],
    zero: [data({ dice: [[0], [1]] }), "malformed"],
    half: [data({ dice: [[2.5], [1]] }), "malformed"],
    spelt: [data({ dice: [["6"], [1]] }), "malformed"],
    noBurden: [data({ dice: [[6], []] }), "malformed"],
    sevenDice: [data({ dice: [Array(7).fill(6), [1]] }), "malformed"],
    longText: [data({ effect: effect("x".repeat(2001)) }), "malformed"],
    oversized: [data({ effect: effect("界".repeat(2000)) }), "malformed"],
    protoKind: [move({ kind: "__proto__" }), "malformed"],
    inheritedKind: [move({ kind: "constructor" }), "malformed"],
    protoKey: [data(JSON.parse('{ "__proto__": { "polluted": true } }')), "malformed"],
    dottedKey: [data({ "system.setup.conceal": "nothing" }), "malformed"],
    deletingKey: [data({ "-=dice": null }), "malformed"],
  };
  const address = { keeper: gmId, until: Date.now() + 60_000 };
  const whole = { id: id("junk"), ...address, ...move({}) };
  const junk = [null, 7, "roll", true, [], [whole], {}];
  const ignored = [
    ...[null, 7, "", "__proto__", id("nowhere"), [asked], {}].map((card) => ({ ...whole, card })),
    ...[null, 7, "a.b", "__proto__", "-=0123456789abcd", `${id("x")}-refund`].map((one) => ({ ...whole, id: one })),
    ...[null, [], "roll", { ...honest, by: gmId }, { ...honest, data: [] }].map((one) => ({ ...whole, move: one })),
    ...["1", 1.5, -2, 50, null].map((seat) => ({ ...whole, move: { ...honest, seat } })),
    { ...whole, sender: gmId },
    { ...whole, keeper: otherId },
  ];
  const named = Object.entries(letters).map(([name, [letter]]) => ({ id: id(name), ...address, ...letter }));

  await table.settle();
  table.writes.length = 0;
  // As text, since a `__proto__` key would not survive the trip to the page.
  await forger.evaluate(
    ([channel, json, claimed]) => {
      globalThis.replies = [];
      game.socket.on(channel, (reply) => replies.push(reply));
      for (const message of JSON.parse(json)) game.socket.emit(channel, message, {}, claimed);
    },
    [CHANNEL, JSON.stringify([...junk, ...ignored, ...named]), gmId],
  );
  await table.settle();
  const refusals = Object.fromEntries((await forger.evaluate(() => replies)).map(({ key, refusal }) => [key, refusal]));
  expect(refusals).toEqual(
    Object.fromEntries(Object.entries(letters).map(([name, [, refusal]]) => [`${ownId}-${id(name)}`, refusal])),
  );
  expect(table.writes).toEqual([]);
  expect(await gm.evaluate(() => ({}).polluted)).toBeUndefined();
  expect(await notifications(gm)).toEqual([]);

  await test.step("bytes are not a move's data", async () => {
    const letter = { card: cast, id: id("bytes"), ...address, move: { seat: 0, parent, kind: "blank" } };
    await forger.evaluate(
      ([channel, { move: bare, ...rest }]) =>
        void game.socket.emit(channel, { ...rest, move: { ...bare, data: new ArrayBuffer(100_000) } }),
      [CHANNEL, letter],
    );
    await table.settle();
    expect(table.writes).toEqual([]);
  });

  await test.step("the same letter with nothing wrong lands, once, in its sender's name", async () => {
    for (const _ of [1, 2]) await forger.evaluate((sent) => void game.socket.emit(...sent), [CHANNEL, whole]);
    await table.settle();
    expect(movesOn(table, asked)).toEqual([{ ...honest, by: ownId, who: "Player 2", order: 0, format: 3 }]);
  });
});

test("a refusal from anyone but the keeper is ignored", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1");
  await table.join("Gamemaster");
  const [player, forger] = [await table.join("Player 1"), await table.join("Player 2")];
  const card = await post(player, "roll.lots", { actor: wren }, 2, 3);
  await table.waitForKeepers(player);
  const held = [];
  table.intercept(({ from, data }, deliver) => (from === "Player 2" ? deliver() : held.push({ data, deliver })));
  await press(cardOn(player, card), "0:blot");
  await expect.poll(() => held.length).toBe(1);

  const reply = { key: `${table.userId("Player 1")}-${held[0].data.id}`, refusal: "forbidden" };
  await forger.evaluate((sent) => void game.socket.emit(...sent), [CHANNEL, reply]);
  await table.settle();
  // A mover who believed it would have sent a blank to get their Portent back.
  expect(held.map(({ data }) => data.move.kind)).toEqual(["blot"]);
  held[0].deliver();
  await table.settle();
  expect(movesOn(table, card).map(({ kind }) => kind)).toEqual(["roll", "blot"]);
  expect(await portentsOf(player, wren)).toBe(4);
  expect(await notifications(player)).toEqual([]);
});
