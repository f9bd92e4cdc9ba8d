import { expect, test } from "../support/index.ts";

test("a new character has attributes and a linked token with sight, and a copy keeps its own", async ({ table }) => {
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

test("a rating that is off its scale is never saved, and the attribute outlasts a reload", async ({ table }) => {
  const items = [{ name: "Locks", type: "attribute", system: { procedure: "task", rating: 4 } }];
  const actor = await table.createActor({ name: "Wren", items });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid)
      .items.getName("Locks")
      .update({ system: { rating: 15 } });
  }, actor);
  table.takeErrors(/0 to 9/);
  await table.reload(gm);
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.map(({ system }) => system.rating), actor)).toEqual([4]);
});
