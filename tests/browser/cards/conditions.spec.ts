import {
  chatMessage,
  chooseFromMenu,
  expect,
  forceDice,
  notifications,
  openSheet,
  target as targetTokens,
  test,
} from "../support/index.ts";

const CLAWS = { name: "Claws", type: "effect", system: { features: [{ name: "Harm", rank: 2 }], attribute: "Force" } };
const force = (rating, focus = 0) => ({
  name: "Force",
  type: "attribute",
  system: { procedure: "pool", rating, focus },
});

const card = (page, id) => chatMessage(page, id).locator(".ff-card");
const act = (page, id, name) => card(page, id).locator(`[data-act="${name}"]`);
const call = (page, path, options) =>
  page.evaluate(
    async ([name, given]) => {
      for (const key of ["opposition", "target"])
        if (given[key]?.includes?.(".")) given[key] = fromUuidSync(given[key]);
      return (await foundry.utils.getProperty(game.system.api, name)(given)).id;
    },
    [path, options],
  );
const conditions = (page, uuid) =>
  page.evaluate(
    (of) =>
      fromUuidSync(of).effects.map(({ name, system }) =>
        [name, ...system.features.map(({ rank }) => rank), system.injury].join(" "),
      ),
    uuid,
  );

async function press(page, id, ...names) {
  for (const name of names) await act(page, id, name).click();
}

async function fight(table) {
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items: [force(3, 1), CLAWS] });
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", items: [force(0)] });
  const [first, second] = [await table.createToken(ghoul), await table.createToken(ghoul)];
  const attack = async (page, ...faces) => {
    await forceDice(page, ...faces);
    return call(page, "roll.pool", { actor: wren, attribute: "Force", effect: "Claws", opposition: first.actorUuid });
  };
  return { wren, ghoul, first: first.actorUuid, second: second.actorUuid, attack };
}

test("an Effect lands once on its own token, follows undo, and stays healed @both", async ({ table }) => {
  const { ghoul, first, second, attack } = await fight(table);
  const [gm, , player] = [await table.join("Gamemaster"), await table.join("Gamemaster"), await table.join("Player 1")];
  const id = await attack(player, 4, 6, 1, 1, 1);
  await press(player, id, "0:pickOnly", "0:spend");
  await expect.poll(() => conditions(gm, first)).toEqual(["Claws 3 true"]);
  expect([await conditions(gm, second), await conditions(gm, ghoul)]).toEqual([[], []]);
  await expect(gm.locator('.token-effects img[alt="Claws"]')).toHaveCount(1);
  await press(player, id, "0:undo");
  await expect.poll(() => conditions(gm, first)).toEqual([]);
  await press(player, id, "0:spend");
  await expect.poll(() => conditions(gm, first)).toEqual(["Claws 3 true"]);

  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).effects.contents[0].delete()).id, first);
  await press(gm, id, "-1:tools", "-1:reveal.all");
  await table.reload(gm);
  expect(await conditions(gm, first)).toEqual([]);
  await expect(card(gm, id)).toContainText("revealed everything");
});

test("a roll with nothing to choose lands as it is posted; with no GM it waits on the card", async ({ table }) => {
  const { first, attack } = await fight(table);
  const player = await table.join("Player 1");
  const id = await attack(player, 6, 6, 1, 1, 1);
  await expect(card(player, id)).toContainText("Claws will land on Ghoul when a GM is there");
  // Two GMs land it at once. Foundry refuses the later, who is told nothing of that.
  table.delay("Assistant", 400);
  const assistant = await table.join("Assistant");
  const gm = await table.join("Gamemaster");
  await expect(card(player, id)).not.toContainText("will land");
  await table.settle();
  table.delay("Assistant", 0);
  expect([await notifications(gm), await notifications(assistant)]).toEqual([[], []]);
  await attack(player, 6, 6, 1, 1, 1);
  await expect.poll(() => conditions(gm, first)).toEqual(["Claws 2 true", "Claws 2 true"]);
  await gm.evaluate(async () => (await ChatMessage.implementation.deleteDocuments([], { deleteAll: true })).length);
  await table.settle();
  expect(await conditions(gm, first)).toHaveLength(2);
});

test("a hit on an NPC from the sidebar is applied to one of its tokens, and not to them all", async ({ table }) => {
  const { wren, ghoul, first, second } = await fight(table);
  const gm = await table.join("Gamemaster");
  await forceDice(gm, 6, 6, 1, 1, 1);
  const id = await call(gm, "roll.pool", { actor: wren, attribute: "Force", effect: "Claws", opposition: ghoul });
  await expect(act(gm, id, "0:condition.effect.token")).toHaveText("Apply to a token");
  await targetTokens(gm, await gm.evaluate((uuid) => ({ id: fromUuidSync(uuid).token.id }), second));
  await expect(card(gm, id).locator(".ff-offer button")).toHaveText(["Apply to every Ghoul", "Apply to Ghoul"]);
  await press(gm, id, "0:condition.effect.token");
  await table.settle();
  expect(await Promise.all([ghoul, first, second].map((uuid) => conditions(gm, uuid)))).toEqual([
    [],
    [],
    ["Claws 2 true"],
  ]);

  const trial = await call(gm, "roll.grit", { actor: first, task: "Dig" });
  await expect(act(gm, trial, "0:face")).toBeVisible();
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).token.delete()).id, first);
  await expect(chatMessage(gm, trial)).toContainText("deleted");
});

test("a private ward leaves no icon until its card is made public", async ({ table }) => {
  const ward = { name: "Ward", type: "effect", system: { features: [{ name: "Guard", rank: 2 }], self: true } };
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items: [force(3), ward] });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await forceDice(player, 6, 1);
  const id = await call(player, "roll.pool", {
    actor: wren,
    attribute: "Force",
    effect: "Ward",
    opposition: 0,
    visibility: "gm",
  });
  await expect(act(gm, id, "0:condition.effect.on.0")).toHaveText("Apply to Wren");
  expect(await conditions(gm, wren)).toEqual([]);
  await chooseFromMenu(chatMessage(gm, id), "Reveal To Everyone");
  await expect.poll(() => conditions(gm, wren)).toEqual(["Ward 2 false"]);
});

test("undo hides assessed gear again, closes a revealed card, and allows no second Test of Grit", async ({ table }) => {
  const items = [
    { name: "Ingenuity", type: "attribute", system: { procedure: "lots", rating: 5 } },
    { _id: "oddKey0000000000", name: "Key", type: "gear", system: { tier: 1, unassessed: true } },
  ];
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const stored = () => table.stored("Actor")[0].items;
  const target = `${wren}.Item.oddKey0000000000`;
  const assessed = await call(player, "assess", {
    actor: wren,
    attribute: "Ingenuity",
    target,
    minutes: 30,
    visibility: "gm",
  });
  await press(gm, assessed, "0:assess.send");
  await expect.poll(() => stored()[1].system.unassessed).toBe(false);
  await press(gm, assessed, "-1:tools", "0:undo");
  await expect.poll(() => stored()[1].system.unassessed).toBe(true);

  const whisper = () => table.stored("ChatMessage")[0].whisper;
  const readers = whisper();
  await press(gm, assessed, "-1:reveal.all");
  await expect.poll(whisper).toEqual([]);
  await press(gm, assessed, "-1:tools", "-1:undo");
  await expect.poll(whisper).toEqual(readers);

  const trials = () =>
    stored()
      .filter(({ type }) => type === "trial")
      .map(({ _id }) => _id);
  const asked = await call(gm, "request", { procedure: "grit", actors: [wren], title: "Swim" });
  await press(player, asked, "0:begin");
  await expect.poll(trials).toHaveLength(1);
  await press(gm, asked, "-1:tools", "0:undo");
  await expect.poll(trials).toEqual([]);
  await press(player, asked, "0:begin");
  await press(player, undefined, "0:face");
  await table.settle();
  const rolled = trials();
  await press(gm, asked, "0:undo");
  await press(player, asked, "0:begin");
  await table.settle();
  expect([trials(), rolled.length]).toEqual([rolled, 1]);
});

test("a private Test of Grit reaches its player, and a GM's own stays hidden until it is revealed @both", async ({
  table,
}) => {
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], system: { soul: false } });
  const yew = await table.createActor({ name: "Yew", owners: ["Player 2"] });
  const [gm, player, other] = [
    await table.join("Gamemaster"),
    await table.join("Player 1"),
    await table.join("Player 2"),
  ];
  const asked = await call(gm, "request", { procedure: "grit", actors: [wren, yew], title: "Row", audience: "asked" });
  await press(gm, asked, "0:begin");
  await forceDice(player, 6);
  await press(player, undefined, "0:face");
  await expect(card(other, asked)).toContainText("Failure: 1 of 2");

  const vigil = await call(gm, "request", { procedure: "grit", actors: [wren], title: "Vigil", audience: "asked" });
  await press(player, vigil, "0:begin");
  await forceDice(player, 6);
  await press(player, undefined, "0:face");
  await chooseFromMenu(chatMessage(gm), "Reveal To Everyone");
  await expect.poll(() => notifications(gm)).toEqual([expect.stringContaining("tools on its card")]);
  expect(table.stored("ChatMessage").at(-1).whisper).not.toEqual([]);
  await press(gm, vigil, "-1:tools", "-1:reveal.outcome");
  await expect(chatMessage(other, vigil)).toContainText("Failure");
  await expect(chatMessage(other, vigil)).not.toContainText(/Wren|Vigil/);

  const own = await call(gm, "roll.grit", { actor: wren, task: "Resist the curse", kind: "Row", visibility: "self" });
  await forceDice(gm, 6);
  await press(gm, own, "0:face");
  const sheet = await openSheet(player, wren);
  await sheet.getByRole("button", { name: "Chronicle", exact: true }).click();
  await expect(sheet).toContainText("Vigil");
  await expect(player.locator("body")).not.toContainText("Resist the curse");
  const open = await call(player, "roll.grit", { actor: wren, task: "Row", visibility: "public" });
  await expect(card(player, open).getByRole("checkbox", { name: "Has failed at this before" })).not.toBeChecked();

  await press(gm, own, "-1:tools", "-1:reveal.outcome");
  await expect(chatMessage(player)).toContainText("Failure");
  await expect(chatMessage(player)).not.toContainText(/Wren|curse/);
  await press(gm, own, "-1:tools", "-1:reveal.all");
  await expect(sheet).toContainText("Resist the curse");
  await press(gm, own, "-1:tools", "-1:undo");
  await expect(sheet).not.toContainText("Resist the curse");
});

test("an open Test of Grit goes with a copied character, to its new owner and under its new name", async ({
  table,
}) => {
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"] });
  const [player, other] = [await table.join("Player 1"), await table.join("Player 2")];
  await call(player, "roll.grit", { actor: wren, task: "Carve" });
  const [copy] = await table.seed("Actor", [
    { ...table.stored("Actor")[0], _id: null, name: "Finch", ownership: { [table.userId("Player 2")]: 3 } },
  ]);
  await (await openSheet(other, `Actor.${copy}`)).getByRole("button", { name: /^Carve/ }).click();
  await expect(chatMessage(player).locator(".message-sender")).toHaveText("Finch");
  await expect(act(player, undefined, "0:face")).toHaveCount(0);
  await other.locator('.ff-trial-sheet [data-act="0:face"]').click();
  await expect(card(player, undefined)).toContainText(/rolled \d for Starting/);
});

test("with two tabs of the GM, a roll that is decided as it is posted lands once, and not again as one wakes", async ({
  table,
}) => {
  const { first, attack } = await fight(table);
  const [gm, second, player] = [
    await table.join("Gamemaster"),
    await table.join("Gamemaster"),
    await table.join("Player 1"),
  ];
  const creations = () =>
    table.writes.filter(({ action, documentName }) => action === "create" && documentName === "ActiveEffect");
  await attack(player, 6, 6, 1, 1, 1);
  await expect.poll(() => conditions(gm, first)).toEqual(["Claws 2 true"]);
  await table.settle();
  expect(creations()).toHaveLength(1);

  const wake = await table.freeze(second);
  const id = await attack(player, 6, 6, 1, 1, 1);
  await expect.poll(() => conditions(gm, first)).toHaveLength(2);
  await press(gm, id, "-1:tools", "0:overrule.fail");
  await expect.poll(() => conditions(gm, first)).toHaveLength(1);
  await wake();
  await table.settle();
  expect([await conditions(gm, first), creations().length]).toEqual([["Claws 2 true"], 2]);
});

test("a condition goes with the reveal that landed it, and no reveal reverses a change by hand", async ({ table }) => {
  const ward = { name: "Ward", type: "effect", system: { features: [{ name: "Guard", rank: 2 }], self: true } };
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items: [force(3), ward] });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await forceDice(gm, 6, 1);
  const options = { actor: wren, attribute: "Force", effect: "Ward", opposition: 0, visibility: "gm" };
  const id = await call(gm, "roll.pool", options);
  await press(gm, id, "-1:tools", "-1:reveal.all");
  await expect.poll(() => conditions(player, wren)).toEqual(["Ward 2 false"]);
  await press(gm, id, "-1:tools", "-1:undo");
  await expect.poll(() => conditions(player, wren)).toEqual([]);

  const hideAndReveal = async () => {
    for (const label of ["Make Private", "Reveal To Everyone"]) {
      await table.settle();
      await chooseFromMenu(chatMessage(gm, id), label);
    }
    await table.settle();
    return conditions(player, wren);
  };
  await chooseFromMenu(chatMessage(gm, id), "Reveal To Everyone");
  await expect.poll(() => conditions(player, wren)).toEqual(["Ward 2 false"]);
  const sheet = await openSheet(player, wren);
  await sheet.locator('[data-does="reduce"]').click();
  expect(await hideAndReveal()).toEqual(["Ward 1 false"]);

  await table.leave(gm);
  await sheet.locator('[data-does="remove"]').click();
  await table.settle();
  const back = await table.join("Gamemaster");
  await expect(card(back, id)).toContainText("Wren");
  await press(back, id, "-1:tools", "0:overrule.fail");
  await press(back, id, "0:overrule.win");
  await table.settle();
  expect(await conditions(player, wren)).toEqual([]);
});
