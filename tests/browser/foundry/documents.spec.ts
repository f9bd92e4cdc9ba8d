import { expect, notifications, test } from "../support/index.ts";

test("a new character has attributes and a linked token with sight, and a copy keeps its own @both", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => {
    const wren = await Actor.implementation.create({ name: "Wren", type: "character" });
    await wren.clone({ name: "Copy", prototypeToken: { actorLink: false, sight: { enabled: false } } }, { save: true });
  });
  const [wren, copy] = table.stored("Actor");
  expect(wren.items).toHaveLength(14);
  expect(wren.prototypeToken).toMatchObject({ actorLink: true, disposition: 1, sight: { enabled: true } });
  expect(copy.items).toHaveLength(14);
  expect(copy.prototypeToken).toMatchObject({ actorLink: false, sight: { enabled: false } });
});

test("default artwork needs no data", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const images = await gm.evaluate(() => [Actor, Item].map((Class) => Class.implementation.getDefaultArtwork().img));
  expect(images).toEqual([expect.stringMatching(/\.svg$/), expect.stringMatching(/\.svg$/)]);
});

test("tokens follow a rename, keep their numbers, and keep a disguise", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const names = async (change) => {
    await gm.evaluate(change);
    await table.settle();
    const [{ prototypeToken }] = table.stored("Actor");
    return [prototypeToken.name, ...table.stored("Scene")[0].tokens.map(({ name }) => name)];
  };
  const placed = await names(async () => {
    globalThis.npc = await Actor.implementation.create({ name: "NPC", type: "npc" });
    await npc.update({ name: "Ghoul" });
    for (const data of [{}, {}, { name: "Beggar" }])
      await canvas.scene.createEmbeddedDocuments("Token", [(await npc.getTokenDocument(data)).toObject()]);
  });
  expect(placed).toEqual(["Ghoul", "Ghoul (1)", "Ghoul (2)", "Beggar"]);
  const one = await names(async () => (await canvas.tokens.placeables[0].actor.update({ name: "Old Ghoul" })).id);
  expect(one).toEqual(["Ghoul", "Old Ghoul", "Ghoul (2)", "Beggar"]);
  const all = await names(async () => (await npc.update({ name: "Ghast" })).id);
  expect(all).toEqual(["Ghast", "Old Ghoul", "Ghast (2)", "Beggar"]);
  const disguised = await names(async () => {
    await npc.update({ prototypeToken: { name: "Pilgrim" } });
    await npc.update({ name: "Wight" });
  });
  expect(disguised[0]).toBe("Pilgrim");
  const mended = await names(async () => {
    await canvas.tokens.placeables[0].document.delete();
    await npc.update({ name: "Beggar the secret werwolf" });
    await npc.update({ name: "Beggar the secret werewolf" });
  });
  expect(mended).toEqual(["Pilgrim", "Beggar the secret werewolf (2)", "Beggar"]);
  const afterDeleting = await names(async () => {
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: npc.name, actorId: npc.id, actorLink: true }]);
    await canvas.tokens.placeables.at(-1).document.delete();
    await npc.update({ name: "Wolf" });
  });
  expect(afterDeleting).toEqual(["Pilgrim", "Wolf (2)", "Beggar"]);
});

test("points are token bars that write to the ledger, and attributes in any script are roll data", async ({
  table,
}) => {
  const items = Object.entries({ 剣術: 1, 弓術: 2, "Sailor's Knots": 3 }).map(([name, rating]) => ({
    name,
    type: "attribute",
    system: { procedure: "task", rating },
  }));
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items });
  await table.createToken(wren, { bar1: { attribute: "bars.portents" }, bar2: { attribute: "storyPoints" } });
  const player = await table.join("Player 1");
  await player.getByRole("button", { name: "Statuses of Wren" }).click();
  for (const [field, typed] of [
    ["bars.portents", "7"],
    ["bars.portents", "-4"],
    ["storyPoints", "+2"],
    ["storyPoints", "-3"],
  ]) {
    await player.locator("#token-hud").getByLabel(field).fill(typed);
    await player.keyboard.press("Enter");
    await table.settle();
  }
  await expect(player.locator(".token-bar")).toHaveText(["bars.portents 3/5"]);
  expect(Object.values(table.stored("Actor")[0].system.ledger).map(({ amounts }) => amounts)).toEqual([
    { portents: 7 },
    { portents: -4 },
    { storyPoints: 2 },
  ]);
  expect(await notifications(player)).toEqual([expect.stringContaining("Story Points")]);
  expect(await player.evaluate(() => game.user.character.getRollData().attributes)).toMatchObject({
    剣術: 1,
    弓術: 2,
    "sailors-knots": 3,
  });
});

test("a card outlives the linking of the token that rolled it", async ({ table }) => {
  const token = await table.createToken(await table.createActor({ name: "Ghoul", type: "npc" }));
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async ({ uuid, actorUuid }) => {
    await game.system.api.request({ procedure: "lots", actors: [actorUuid] });
    await fromUuidSync(uuid).update({ actorLink: true });
  }, token);
  await table.reload(gm);
  await expect(gm.locator("#chat .ff-card")).toContainText("Ghoul");
});
