import { card, createCast, dialog, join, lastId, press, pressToRoll, quickRoll } from "./cards/support.ts";
import { attributes, lastCard } from "./support/dialogs.ts";
import { expect, forceDice, openSheet, target, test } from "./support/index.ts";
import { openPanel } from "./support/panel.ts";

const effect = (name, attribute, ranks) => {
  const features = Object.entries(ranks).map(([feature, rank]) => ({ name: feature, rank }));
  return { name, type: "effect", system: { attribute, features } };
};

const woundsOn = (page, uuid) =>
  page.evaluate(
    async (of) =>
      (await fromUuid(of)).effects
        .filter(({ type }) => type === "condition")
        .map(({ name, system }) => [name, ...system.features.map((one) => `${one.name} ${one.rank}`)].join(", "))
        .toSorted(),
    uuid,
  );

const give = (page, uuid, name, system) =>
  page.evaluate(
    async ([of, data]) => (await (await fromUuid(of)).createEmbeddedDocuments("ActiveEffect", [data])).length,
    [uuid, { type: "condition", name, system }],
  );

test("an Effect is rolled in its attribute's game, and lands on each target that it hits", async ({ table }) => {
  const items = [
    ...attributes("lots", { Prowess: 4, Subterfuge: 4 }),
    ...attributes("task", { Archery: 3 }),
    effect("Stab", "Prowess", { Harm: 2, Fever: 0 }),
    effect("Shot", "archery", { Harm: 1, Range: 4 }),
  ];
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items });
  const foe = async (name, lots, task) => {
    const system = { fallback: { lots, task } };
    const own = attributes("lots", { Intuition: 9 });
    return table.createToken(await table.createActor({ name, type: "npc", system, items: own }));
  };
  const [hound, wolf] = [await foe("Hound", 4, 4), await foe("Wolf", 5, 1)];
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const wounds = () => Promise.all([hound, wolf].map(({ actorUuid }) => woundsOn(gm, actorUuid)));
  const sheet = await openSheet(player, wren);
  await expect(sheet.getByRole("button", { name: "Shot Harm 1 · Range 4" })).toBeVisible();

  await target(player, hound, wolf);
  await quickRoll(sheet, "Stab", 4, 4, 2, 2);
  await expect.poll(wounds).toEqual([["Stab, Harm 3"], []]);

  // The hound's −2 is worth the one Level that Wren lacks.
  await give(gm, hound.actorUuid, "Dazzled", { modifier: -2 });
  await table.settle();
  await press(sheet, /^Shot/);
  await pressToRoll(dialog(player), "Roll", 5, 6, 5, 6);
  await expect.poll(wounds).toEqual([["Dazzled", "Shot, Harm 1", "Stab, Harm 3"], ["Shot, Harm 2"]]);
  expect(table.stored("ChatMessage")).toHaveLength(2);

  await target(player, wolf);
  await quickRoll(sheet, "Subterfuge", 2, 2);
  await quickRoll(sheet, "Archery", 10, 10);
  await table.settle();
  expect(table.stored("ChatMessage")[2].system.setup.difficulty).toBe(9);
  expect((await wounds())[1]).toEqual(["Shot, Harm 2"]);
});

test("an NPC defends as a character does: on the same card, and with Counter if that is better", async ({ table }) => {
  const { wren } = await createCast(table);
  const npc = async (name, items) =>
    table.createToken(
      await table.createActor({ name, type: "npc", system: { fallback: { pool: 1, lots: 2 } }, items }),
    );
  const hound = await npc("Hound", [...attributes("lots", { Prowess: 9 }), ...attributes("pool", { Force: 0 })]);
  const guard = await npc("Guard", [...attributes("pool", { Counter: 3 }), effect("Club", "", { Harm: 1 })]);
  const bitten = await table.createToken(wren);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await target(gm, bitten, guard);
  await quickRoll(await openSheet(gm, hound.actorUuid), "Prowess", 2, 2);
  await pressToRoll(card(player, await lastId(table)), "Cast Lots", 1, 1);
  await expect.poll(() => woundsOn(gm, guard.actorUuid)).toEqual(["Hit, Harm 1"]);
  await expect.poll(() => woundsOn(gm, wren)).toEqual(["Hit, Harm 2"]);
  expect(table.stored("ChatMessage")).toHaveLength(1);

  await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("dead").then(Boolean), guard.actorUuid);
  await table.settle();
  await target(player, guard, hound);
  await press(await openSheet(player, wren), /^Force/);
  await press(dialog(player), "Roll");
  const { seats, details } = await lastCard(table);
  expect(details.hands[1], "one who is out does not hit back").toMatchObject({
    suited: false,
    effects: [{ name: "Club" }],
  });
  expect([seats[1], seats[3]]).toMatchObject([3, 1].map((rating) => ({ attribute: "Counter", rating })));
  const id = await lastId(table);
  expect(await card(gm, id).textContent()).toContain("Counter");
  expect(await card(player, id).textContent()).not.toContain("Counter");
});

test("an NPC who wins a contest hits back only at a character who rolled for an Effect", async ({ table }) => {
  const items = [...attributes("pool", { Access: 0, Force: 0 }), effect("Stab", "Force", { Harm: 1 })];
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items });
  const system = { fallback: { pool: 9 } };
  const trader = await table.createToken(
    await table.createActor({ name: "Trader", type: "npc", system, items: [effect("Club", "", { Harm: 2 })] }),
  );
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await target(player, trader);
  const sheet = await openSheet(player, wren);
  await quickRoll(sheet, "Access", 1, 1, 1, 1);
  await table.settle();
  await expect(card(player, await lastId(table))).toContainText("Trader");
  expect(await woundsOn(gm, wren)).toEqual([]);
  await quickRoll(sheet, "Force", 1, 1, 1, 1);
  await table.settle();
  expect(await woundsOn(gm, wren)).toEqual(["Club, Harm 2"]);
});

test("a Task against an NPC names its condition, and tells the player nothing of its size", async ({ table }) => {
  const { wren } = await createCast(table);
  const hound = await table.createToken(await table.createActor({ name: "Hound", type: "npc" }));
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await give(gm, hound.actorUuid, "Blinded", { modifier: -4 });
  await table.settle();
  await target(player, hound);
  await quickRoll(await openSheet(player, wren), "Athletics", 6, 6);
  await table.settle();
  const id = await lastId(table);
  expect(await card(gm, id).textContent()).toMatch(/Target: Blinded \+4/);
  const shown = await card(player, id).textContent();
  expect(shown).toMatch(/Wren succeeds.*Target: Blinded/s);
  expect(shown).not.toMatch(/\+4|Effect Level/);
});

test.describe("with only Tasks in use", () => {
  test.use({ world: { settings: { pool: false, lots: false } } });

  test("an NPC bites back with the attribute that attacks, and the GM counts a ward", async ({ table }) => {
    const { wren } = await createCast(table);
    const items = [...attributes("task", { Athletics: 5, Riding: 7 }), effect("Bite", "Force", { Harm: 2 })];
    const bitten = await table.createToken(wren);
    const hound = await table.createToken(await table.createActor({ name: "Hound", type: "npc", items }));
    const { gm, panel, row } = await openPanel(table);
    await give(gm, wren, "Mail", { features: [{ name: "Protection", rank: 2 }] });
    await press(panel, "Count rounds");
    await table.settle();
    await gm.evaluate(
      async ([actor, foe]) =>
        (await game.system.api.roll.task({ actor, attribute: "Athletics", level: await fromUuid(foe) })).id,
      [bitten.actorUuid, hound.actorUuid],
    );
    await forceDice(gm, 5, 6);
    await press(row("Hound"), "Bite → Wren");
    await expect.poll(() => woundsOn(gm, bitten.actorUuid)).toEqual(["Bite, Harm 3", "Mail, Protection 2"]);
    await press(card(gm, await lastId(table)), "Take 2 off");
    await expect.poll(() => woundsOn(gm, bitten.actorUuid)).toEqual(["Bite, Harm 1", "Mail, Protection 2"]);
  });
});

test("a macro names an Effect and its targets, and no attribute", async ({ table }) => {
  const { wren, odo, ghoul: pattern } = await createCast(table);
  const ghoul = (await table.createToken(pattern)).actorUuid;
  const [gm] = await join(table, "Gamemaster");
  await forceDice(gm, 2, 2, 2, 2);
  await gm.evaluate(
    async ([actor, ...targets]) => {
      const difficulty = await Promise.all(targets.map((uuid) => fromUuid(uuid)));
      await game.system.api.roll.lots({ actor, effect: "hooked spear", difficulty });
    },
    [wren, odo, ghoul],
  );
  for (const uuid of [odo, ghoul]) await expect.poll(() => woundsOn(gm, uuid)).toEqual(["Hooked spear, Harm 3"]);
});
