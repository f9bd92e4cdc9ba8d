import { accessibilityFaults, expect, drop, notifications, openSheet, say, test } from "../support/index.ts";
import { attribute, button, field, openEditor, update, wrenWith } from "./support.ts";

const rated = (page, uuid, procedure) =>
  page.evaluate(
    ([of, game]) =>
      fromUuidSync(of)
        .items.filter(({ system }) => system.procedure === game)
        .sort((a, b) => a.sort - b.sort)
        .map(({ name, system }) => `${name} ${system.rating}${system.attacks ? " attacks" : ""}`),
    [uuid, procedure],
  );

const newCharacter = (gm) => gm.evaluate(async () => (await Actor.create({ name: "New", type: "character" })).uuid);

test("an edited list reaches new characters, and those actors and tokens that the GM ticks @both", async ({
  table,
}) => {
  const strike = { name: "Strike", type: "effect", system: { attribute: "Force" } };
  const items = [
    attribute("Access", "pool", 1),
    attribute("Force", "pool", 3),
    attribute("Counter", "pool", 2),
    strike,
    { name: "Parry", type: "effect", system: { attribute: "Counter" } },
  ];
  const { actor, player, uuids } = await wrenWith(table, items);
  const system = { fallback: { pool: 2 } };
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", system, items: [attribute("Force", "pool", 1)] });
  const [plain, chief] = [await table.createToken(ghoul), await table.createToken(ghoul, { name: "Chief" })];
  const gm = await table.join("Gamemaster");
  await gm.evaluate(
    async ([of, own]) => {
      await fromUuidSync(of).items.getName("Force").update({ "system.rating": 5 });
      await fromUuidSync(of).createEmbeddedDocuments("Item", [own]);
    },
    [chief.actorUuid, { ...attribute("Hacking <b>", "pool", 4), sort: 9 }],
  );

  const editor = await openEditor(gm);
  await field(editor, "Name of Force").fill("Firepower");
  await button(editor, "Delete Counter").click();
  await expect(field(editor, "Description of Firepower")).toHaveValue(/^Making something give way/);
  await button(editor, "Add attribute").click();
  await expect(field(editor, "Name of attribute 3")).toBeFocused();
  for (const text of ["Hacking <b>", "Opening [[1d6]] doors.", "99"]) {
    await gm.keyboard.type(text);
    await gm.keyboard.press("Tab");
  }
  await gm.keyboard.press("Escape");
  await editor.locator('[data-action="close"]').click();
  await button(editor, "Keep editing").click();
  await button(editor, "Save…").click();
  await expect.poll(() => notifications(gm)).toEqual([expect.stringContaining("Starting rating of Hacking <b>")]);
  await field(editor, "Starting rating of Hacking <b>").fill("+1");
  expect(await accessibilityFaults(editor)).toEqual([]);
  await button(editor, "Save…").click();
  await expect(editor.locator(".ff-change:visible")).toHaveText([
    /Rename Force to Firepower.*Wren, Ghoul, Chief \(token\)/s,
    /Add Hacking <b> to characters, at 1\s+Wren/,
    /Add Hacking <b> to NPCs/,
    /descriptions/,
    /Delete Counter/,
    /These Effects are rolled with Counter.*Parry \(Wren\)/s,
    /Give the whole list/,
    /Give the whole list/,
  ]);
  expect(await rated(gm, actor, "pool")).toEqual(["Access 1", "Force 3", "Counter 2"]);
  await editor.getByLabel("Add Hacking <b> to NPCs").check();
  await editor.getByLabel("These Effects").selectOption("Roll them with Access");
  await button(editor, "Save, and make the ticked changes").click();
  await expect.poll(() => notifications(gm)).toContain("The attributes are saved.");
  await table.settle();

  expect(await rated(player, actor, "pool")).toEqual(["Access 1", "Firepower 3", "Counter 2", "Hacking <b> 1"]);
  expect(await rated(gm, plain.actorUuid, "pool")).toEqual(["Firepower 1", "Hacking <b> 2"]);
  expect(await rated(gm, chief.actorUuid, "pool")).toEqual(["Firepower 5", "Hacking <b> 4"]);
  expect(await rated(gm, await newCharacter(gm), "pool")).toEqual(["Access 0", "Firepower 0", "Hacking <b> 1"]);
  const description = await gm.evaluate((of) => {
    const html = fromUuidSync(of).items.getName("Hacking <b>").system.description;
    return foundry.applications.ux.TextEditor.implementation.enrichHTML(html);
  }, actor);
  expect(description.replaceAll(/<\/?span[^>]*>/g, "")).toBe("<p>Opening [[1d6]] doors.</p>");
  const kept = await player.evaluate(([, force, , ...effects]) => {
    const { name, actor: wren } = fromUuidSync(force);
    return [name, ...effects.map((one) => fromUuidSync(one).system.attribute), wren.getRollData().attributes.force];
  }, uuids);
  expect(kept).toEqual(["Firepower", "Firepower", "Access", 3]);
  await say(player, "/pool Force 2");
  await expect(player.locator("#chat .chat-message")).toContainText("Firepower");
  await say(gm, "Try [[/pool force]]");
  await expect(player.locator("#chat .chat-message").last()).toContainText("Try Firepower Test");
  await gm.getByText("Firepower Test").last().click();
  const offered = gm.getByRole("combobox", { name: "Attribute" });
  await expect(offered.locator("option")).toHaveText(["Access", "Firepower", "Hacking <b>", "Counter"]);
  await expect(offered).toHaveValue("firepower");

  // A macro, and an Effect from a compendium, still have the old name.
  const setups = await gm.evaluate(async (of) => {
    const { api } = game.system;
    await fromUuidSync(of).items.getName("Strike").update({ "system.attribute": "Force" });
    const rolled = await api.roll.pool({ actor: of, attribute: "Force" });
    const asked = await api.request({ procedure: "pool", actors: [of], attribute: "force" });
    return [rolled, asked].map(({ system }) => system.toObject().setup);
  }, actor);
  const renamed = { seats: [{ attribute: "Firepower", rating: 3 }], details: { hands: [{ suited: true }] } };
  expect(setups).toMatchObject([renamed, renamed]);
});

test("a list is taken from a character, and comes with its game when that is switched on", async ({ table }) => {
  const blasters = { ...attribute("Blasters", "lots", 1), sort: 1 };
  const items = [
    { ...blasters, system: { ...blasters.system, attacks: true } },
    { ...attribute("Survival", "lots", 2), sort: 2 },
  ];
  const { actor } = await wrenWith(table, items);
  const bo = await table.createActor({ name: "Bo", items: [attribute("Craft", "task")] });
  const gm = await table.join("Gamemaster");
  const editor = await openEditor(gm);
  await button(editor, "Cast Lots").click();
  await button(editor, "Take this character's list").click();
  await button(editor, "Move Survival earlier").click();
  await button(editor, "Save…").click();
  await button(editor, "Save, and make the ticked changes").click();
  await expect.poll(() => rated(gm, actor, "lots")).toEqual(["Survival 2", "Blasters 1 attacks"]);
  expect(await rated(gm, bo, "lots")).toEqual([]);

  await update(gm, await gm.evaluate((of) => fromUuidSync(of).items.getName("Survival").uuid, actor), {
    "system.rating": 5,
  });
  for (const on of [false, true]) await gm.evaluate((to) => game.settings.set("fourfold", "lots", to), on);
  await expect.poll(() => rated(gm, bo, "lots")).toEqual(["Survival 0", "Blasters 0 attacks"]);
  expect(await rated(gm, actor, "lots")).toEqual(["Survival 5", "Blasters 1 attacks"]);
  expect(await rated(gm, bo, "pool")).toEqual([]);

  const sheet = await openSheet(gm, bo);
  await button(sheet, "Add this world's attributes").click();
  await expect.poll(() => rated(gm, bo, "pool")).toEqual(["Access 0", "Force 0", "Counter 0"]);
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await button(sheet, "Delete Force").click();
  await gm.getByLabel("All for Cast Lots").check();
  await gm.getByRole("checkbox", { name: "Counter" }).check();
  await button(gm, "Yes").click();
  await expect
    .poll(() => gm.evaluate((of) => fromUuidSync(of).items.map(({ name }) => name), bo))
    .toEqual(["Craft", "Access"]);
});

test("a swap that is cut short says so, and two GMs finish it at once, tokens and Effects too", async ({ table }) => {
  const strike = { name: "Strike", type: "effect", system: { attribute: "Force" } };
  const items = [attribute("Force", "pool", 3), attribute("Counter", "pool", 1), strike];
  const wren = await table.createActor({ name: "Wren", items: [...items, attribute("Access", "pool")] });
  const token = await table.createToken(await table.createActor({ name: "Ghoul", type: "npc", items }));
  const rat = await table.createActor({ name: "Rat", type: "npc", items: [strike] });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(
    (of) =>
      fromUuidSync(of)
        .items.getName("Force")
        .update({ "system.rating": 5 })
        .then(() => {}),
    token.actorUuid,
  );
  const editor = await openEditor(gm);
  await field(editor, "Name of Force").fill("Guard");
  await field(editor, "Name of Counter").fill("Force");
  await button(editor, "Add attribute").click();
  await field(editor, "Name of attribute 4").fill("Luck");
  await field(editor, "Name of Guard").fill("Counter");
  await button(editor, "Delete Access").click();
  await button(editor, "Save…").click();
  await editor.getByLabel("Delete Access").check();
  // The token is written, and its actor never is.
  await gm.evaluate(() => {
    const { emit } = game.socket;
    game.socket.emit = (event, data, ...rest) =>
      data?.parentUuid?.startsWith("Actor") ? undefined : emit.call(game.socket, event, data, ...rest);
  });
  await button(editor, "Save, and make the ticked changes").click();
  await expect.poll(() => rated(gm, token.actorUuid, "pool")).toEqual(["Counter 5", "Force 1"]);
  await expect(editor.getByRole("progressbar")).toBeVisible();
  await table.reload(gm);
  expect(await notifications(gm)).toEqual([expect.stringContaining("did not reach every actor")]);

  const tabs = [gm, await table.join("Assistant")];
  for (const tab of tabs) await button(await openEditor(tab), "Save…").click();
  await expect(editor.getByLabel("Delete Access")).toBeChecked();
  for (const user of ["Gamemaster", "Assistant"]) table.delay(user, 100);
  await Promise.all(tabs.map((tab) => button(tab, "Save, and make the ticked changes").click()));
  for (const tab of tabs) await expect.poll(() => notifications(tab)).toContain("The attributes are saved.");
  for (const user of ["Gamemaster", "Assistant"]) table.delay(user, 0);
  expect(await notifications(tabs[1])).toEqual([expect.stringContaining("did not reach"), "The attributes are saved."]);
  expect(await notifications(gm)).toHaveLength(2);
  expect(await rated(gm, wren, "pool")).toEqual(["Counter 3", "Force 1", "Luck 0"]);
  expect(await rated(gm, token.actorUuid, "pool")).toEqual(["Counter 5", "Force 1"]);
  const rolledWith = (of) => fromUuidSync(of).items.getName("Strike").system.attribute;
  for (const uuid of [wren, token.actorUuid, rat]) expect(await gm.evaluate(rolledWith, uuid)).toBe("Counter");

  // What was left unticked is offered again, and what has since been chosen by hand is left alone.
  await update(gm, await gm.evaluate((of) => fromUuidSync(of).items.getName("Strike").uuid, rat), {
    "system.attribute": "Force",
  });
  await button(await openEditor(gm), "Save…").click();
  await editor.getByText("Attributes that some NPCs do without").first().click();
  await editor.getByLabel("Add Luck to NPCs").check();
  await button(editor, "Save, and make the ticked changes").click();
  await expect(editor).toHaveCount(0);
  expect(await rated(gm, rat, "pool")).toEqual(["Luck 0"]);
  expect(await gm.evaluate(rolledWith, rat)).toBe("Force");

  // The pack's Force is the attribute that is now called Counter.
  const uuid = await gm.evaluate(
    () => game.packs.contents.flatMap(({ index }) => index.contents).find(({ name }) => name === "Force").uuid,
  );
  await drop(await openSheet(gm, wren), { type: "Item", uuid });
  await expect.poll(() => notifications(gm)).toContain("Wren already has an attribute called Counter for that game.");
});

test.describe("in a new world", () => {
  test.use({ world: { firstStart: true } });

  test("the first start leads to the list, Cancel stores nothing, and a second GM's save is not lost unasked", async ({
    table,
  }) => {
    const gm = await table.join("Gamemaster");
    await gm.getByLabel("Add the sample party").uncheck();
    await gm.getByLabel("Then edit this world's attributes").check();
    await button(gm, "Begin").click();
    const mine = gm.locator(".ff-attributes");
    await field(mine, "Name of Force").fill("Firepower");

    const other = await table.join("Assistant");
    const names = () =>
      other.evaluate(() => game.settings.get("fourfold", "poolAttributes").list?.map(({ name }) => name));
    for (const [answer, saved] of [
      ["Cancel", undefined],
      ["Save…", ["Access", "Might", "Counter"]],
    ] as const) {
      const theirs = await openEditor(other);
      await field(theirs, "Name of Force").fill("Might");
      await button(theirs, answer).click();
      await expect(theirs).toHaveCount(0);
      await table.settle();
      expect(await names()).toEqual(saved);
    }
    await button(mine, "Save…").click();
    await expect.poll(() => notifications(gm)).toEqual([expect.stringContaining("Someone else has saved")]);
    await button(mine, "Save…").click();
    await expect.poll(names).toEqual(["Access", "Firepower", "Counter"]);
  });
});
