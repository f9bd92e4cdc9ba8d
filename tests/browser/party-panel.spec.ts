import { attributes, dialog, lastCard } from "./support/dialogs.ts";
import {
  accessibilityFaults,
  chatMessage,
  expect,
  forceDice,
  notifications,
  openSheet,
  setTheme,
  test,
} from "./support/index.ts";
import { button, openPanel } from "./support/panel.ts";

const attack = (row, name) => row.locator(".ff-attacks").getByRole("button", { name });

test("the GM awards, asks and casts from the party panel", async ({ table }) => {
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"] });
  await table.createActor({ name: "Moss", owners: ["Player 2"] });
  await table.createActor({ name: "Spare" });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const panel = gm.locator("#fourfold-party");

  await player.keyboard.press("Shift+P");
  await expect(player.locator("#fourfold-party, .ff-open-party")).toHaveCount(0);
  await gm.locator(".ff-open-party").dispatchEvent("click");
  await button(panel, "Award a Story Point").dblclick();
  await button(panel, "Wren").click();
  await button(panel.getByRole("group", { name: "Wren" }), "Story Points: one more").click();
  await expect
    .poll(() => player.evaluate(() => game.actors.map(({ name, system }) => `${name} ${system.storyPoints}`)))
    .toEqual(["Wren 2", "Moss 1", "Spare 0"]);

  await button(panel, "Award other points, with a reason").click();
  await expect(dialog(gm)).toContainText("Moss, Wren");
  await gm.keyboard.press("Escape");

  await player.evaluate(
    async (actor) => (await game.system.api.roll.grit({ actor, task: "Swim the strait" })).id,
    wren,
  );
  await expect(panel.getByRole("group", { name: "Wren" })).toContainText("Swim the strait");

  await panel.getByLabel("Include Moss").uncheck();
  const menu = panel.locator(".ff-menu summary");
  await menu.click();
  await button(panel, "Cast Lots, no reason given").click();
  await expect(panel.locator(".ff-call b")).toHaveText(["Wren"]);
  await expect(panel.getByLabel("Include Moss")).not.toBeChecked();
  expect(await accessibilityFaults(panel)).toEqual([]);

  for (const [name, seen] of [
    ["Cast Lots in secret", 1],
    ["Cast Lots with no trace", 0],
  ]) {
    const last = await chatMessage(gm).getAttribute("data-message-id");
    await menu.click();
    await button(panel, name).click();
    await expect(chatMessage(gm)).not.toHaveAttribute("data-message-id", last);
    await table.settle();
    await expect(chatMessage(player, await chatMessage(gm).getAttribute("data-message-id"))).toHaveCount(seen);
  }
});

test("an award is one write and one redraw, each counts, and older requests are counted", async ({ table }) => {
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"] });
  await table.createActor({ name: "Moss", owners: ["Player 2"] });
  const gm = await table.join("Gamemaster");
  await gm.keyboard.press("Shift+P");
  const panel = gm.locator("#fourfold-party");
  await expect(panel).toBeVisible();
  await gm.evaluate(() => {
    globalThis.redraws = 0;
    Hooks.on("renderPartyPanel", () => globalThis.redraws++);
  });
  table.writes.length = 0;
  await button(panel, "Award a Story Point").click({ clickCount: 3 });
  await table.settle();
  expect(await gm.evaluate(() => game.actors.map(({ system }) => system.storyPoints))).toEqual([3, 3]);
  expect([table.writes.length, await gm.evaluate(() => globalThis.redraws)]).toEqual([3, 3]);

  await gm.evaluate(async (of) => {
    for (let count = 0; count < 7; count++) await game.system.api.request({ procedure: "lots", actors: [of] });
  }, wren);
  await expect(panel.locator('[data-key="awaited"]')).toContainText("and 2 more");
});

test("after a reload, conditions that wait for Apply are listed however old their cards are", async ({ table }) => {
  const features = [{ name: "Harm", rank: 2 }];
  const items = [
    ...attributes("pool", { Force: 3 }),
    { name: "Ward", type: "effect", system: { features, self: true } },
    { name: "Claws", type: "effect", system: { features } },
  ];
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items });
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc" });
  const { gm, panel } = await openPanel(table);
  const roll = async (options, ...faces) => {
    await forceDice(gm, ...faces);
    return gm.evaluate(
      async ({ opposition, ...given }) =>
        (await game.system.api.roll.pool({ ...given, opposition: opposition && fromUuidSync(opposition) })).id,
      { actor: wren, attribute: "Force", opposition: 0, ...options },
    );
  };
  const hidden = await roll({ effect: "Ward", visibility: "gm" }, 6, 1);
  await roll({ effect: "Claws", opposition: ghoul }, 6, 1, 1, 1);
  await roll({ effect: "Ward" }, 6, 1);
  const calls = panel.locator(".ff-call");
  await expect(calls).toHaveText([/Apply Claws/, /Apply Ward/]);
  await table.settle();
  await table.seedMessages(12, table.stored("ChatMessage").at(-1));
  await table.reload(gm);
  await gm.keyboard.press("Shift+P");
  await expect(calls).toHaveText([/Apply Claws/, /Apply Ward/]);

  await button(chatMessage(gm, hidden), "Apply to Wren").dispatchEvent("click");
  await expect(calls).toHaveText([/Apply Claws/]);
  await table.settle();
  expect(table.stored("ChatMessage").filter(({ flags }) => flags.fourfold.unlanded)).toHaveLength(1);
});

/** Wren and Moss, two tokens of one Ghoul, and a hidden Rat that has nothing on its sheet. */
async function seedFight(table) {
  const rated = [
    ...attributes("pool", { Force: 2 }),
    ...attributes("lots", { Intuition: 6, Prowess: 4 }),
    ...attributes("task", { Athletics: 3 }),
  ];
  const effect = (name, more) => ({ name, type: "effect", system: { ...more, features: [{ name: "Harm", rank: 2 }] } });
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items: rated });
  const moss = await table.createActor({ name: "Moss", owners: ["Player 2"], items: rated });
  const items = [
    ...rated,
    effect("Claws", { attribute: "Force" }),
    effect("Pounce", { attribute: "Athletics" }),
    effect("Shell", { self: true }),
  ];
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", items });
  const rat = await table.createActor({ name: "A Rat", type: "npc", system: { fallback: { lots: 1 } } });
  for (const actor of [wren, moss]) await table.createToken(actor);
  await table.createToken(rat, { hidden: true });
  for (const name of ["Ghoul (10)", "Ghoul (2)"]) await table.createToken(ghoul, { name });
  return { wren };
}

test("one click attacks the targets for an NPC's token, in each game @both", async ({ table }) => {
  await seedFight(table);
  const { gm, panel, row, unfold } = await openPanel(table);
  for (const name of ["Wren", "Ghoul (2)"]) await unfold(name);
  await expect(panel.locator('[data-key="npcs"] .ff-name')).toHaveText(["Ghoul (2)", "Ghoul (10)", "A Rat"]);
  await expect(row("Ghoul (2)").locator(".ff-attacks button")).toHaveText(["Claws", "Pounce"]);
  await expect(row("A Rat").locator(".ff-attacks button")).toHaveText(["Attack", "Prowess", "Athletics"]);
  await expect(row("Wren")).toContainText(/Force 2\s+Intuition 6\s+Prowess 4\s+Athletics 3/);

  await attack(row("Ghoul (2)"), "Claws").click();
  expect(await notifications(gm)).toEqual([expect.stringContaining("Target someone first")]);
  await button(panel, "Target Wren").click();
  await attack(row("Ghoul (2)"), "Claws").dblclick();
  expect(await lastCard(table)).toMatchObject({ kind: "pool", seats: [{ name: "Ghoul (2)" }, { name: "Wren" }] });
  expect((await lastCard(table)).moves[0].data.effect.name).toBe("Claws");
  await attack(row("Ghoul (10)"), "Pounce").click();
  expect(await lastCard(table)).toMatchObject({ kind: "task", difficulty: 3, seats: [{ name: "Ghoul (10)" }] });
  for (const name of ["Wren", "Moss"]) await button(panel, `Target ${name}`).click();
  await attack(row("A Rat"), "Prowess").click();
  const seats = ["Moss", "Wren"].map((name) => ({ name, attribute: "Prowess" }));
  expect(await lastCard(table)).toMatchObject({ difficulty: 1, seats, details: { check: "defence" } });
  for (const name of ["Wren", "Moss"]) await button(panel, `Target ${name}`).click();
  await attack(row("Ghoul (10)"), "Claws").click();
  const shared = await lastCard(table);
  expect(shared.seats.map(({ name }) => name)).toEqual(["Ghoul (10)", "Moss", "Ghoul (10)", "Wren"]);
  expect(shared.moves.map(({ seat, data }) => `${seat} ${data.effect.name}`)).toEqual(["0 Claws", "2 Claws"]);
  expect(table.stored("ChatMessage")).toHaveLength(4);
  await gm.evaluate(async () => {
    const ward = { name: "Curl up", type: "effect", system: { self: true } };
    await canvas.scene.tokens.getName("A Rat").actor.createEmbeddedDocuments("Item", [ward]);
  });
  await attack(row("A Rat"), "Attack").click();
  expect((await lastCard(table)).moves.map(({ data }) => data.effect)).toEqual([null, null]);
  // The Rat's token is hidden, so only the GM's note names it, on its attack and on the defence against it.
  const player = await table.join("Player 1");
  await expect(player.locator("#chat .chat-log")).toContainText("Someone unseen attacks Moss, Wren");
  expect(await player.locator("#chat .chat-log").innerHTML()).not.toContain("A Rat");
  await expect(gm.locator("#chat .ff-note")).toHaveText([
    /Unseen by the players: A Rat/,
    /Unseen by the players: A Rat/,
  ]);
  await table.leave(player);
  await button(row("Ghoul (2)"), "Intuition 6").click();
  await expect(dialog(gm)).toContainText("Intuition");
  await gm.keyboard.press("Escape");

  await button(row("Ghoul (2)"), "Add condition").click();
  await row("Ghoul (2)").getByLabel("Features").fill("Harm 3");
  await gm.keyboard.press("Tab");
  await button(panel, "Ghoul (2) is out of the fight").click();
  await expect(row("Ghoul (2)").locator(".ff-who .ff-totals")).toHaveText(["Harm 3"]);
  await expect(panel.locator(".ff-defeated .ff-name")).toHaveText(["Ghoul (2)"]);

  // An attack that the target has no attribute of the same name for is not met at 0.
  await gm.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("A Rat");
    const attack = (name, procedure) => ({ name, type: "attribute", system: { procedure, rating: 2, attacks: true } });
    await actor.createEmbeddedDocuments("Item", [attack("Bite", "task"), attack("Gnaw", "lots")]);
    await game.actors.getName("Wren").items.getName("Prowess").update({ "system.attacks": false });
  });
  await button(panel, "Target Wren").click();
  await attack(row("A Rat"), "Bite").click();
  expect(await lastCard(table)).toMatchObject({ kind: "task", difficulty: 3 });
  await attack(row("A Rat"), "Gnaw").click();
  expect((await lastCard(table)).seats).toMatchObject([{ attribute: "Intuition", rating: 6 }]);

  await gm.evaluate(async () => {
    for (const id of ["pool", "lots", "grit"]) await game.settings.set("fourfold", id, false);
  });
  await expect(row("Ghoul (10)").locator(".ff-attacks button")).toHaveText([/^Claws/, /^Pounce/]);
  await expect(panel).not.toContainText(/Prowess \d|Force \d|Portents|Feed|in secret/);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("an NPC attacks whom its button names: the targets, or else whom it last attacked", async ({ table }) => {
    await seedFight(table);
    const { gm, panel, row, unfold } = await openPanel(table);
    const claws = (name) => attack(row(name), "Claws");
    const attacked = async () => (await lastCard(table)).seats.flatMap(({ player, name }) => (player ? name : []));
    for (const name of ["Moss", "Wren"]) await button(panel, `Target ${name}`).tap();
    await claws("Ghoul (2)").tap();
    expect(await attacked()).toEqual(["Moss", "Wren"]);
    await expect(claws("Ghoul (10)")).toHaveText("Claws → Moss, Wren");
    await button(panel, "Target Wren").tap();
    await claws("Ghoul (10)").tap();
    await table.settle();
    await table.reload(gm);
    await gm.keyboard.press("Shift+P");
    await expect(claws("Ghoul (2)")).toHaveText("Claws → Moss, Wren");
    await expect(claws("Ghoul (10)")).toHaveText("Claws → Wren");

    await button(panel, "Target Wren").tap();
    await unfold("Wren");
    await button(panel, "Retire Wren").tap();
    await expect(claws("Ghoul (10)")).toHaveText("Claws");
    await claws("Ghoul (10)").tap();
    expect(await notifications(gm)).toEqual([expect.stringContaining("Target someone first")]);
    await claws("Ghoul (2)").tap();
    expect(await attacked()).toEqual(["Moss"]);
  });
});

test("rows are in a reader's order, have pictures and roomy buttons, and ignore a token's moves", async ({ table }) => {
  for (const name of ["Guard 10", "Guard 2"]) await table.createActor({ name });
  const items = attributes("task", { Athletics: 3 });
  const wisp = await table.createActor({ name: "Wisp", type: "npc", img: "icons/svg/aura.svg", items });
  await table.createToken(wisp, { name: "Wisp", texture: { src: "icons/wisp.webm" } });
  const { gm, panel, row, unfold } = await openPanel(table);
  await expect(panel.locator(".ff-name")).toHaveText(["Guard 2", "Guard 10", "Wisp"]);
  await expect(row("Wisp").locator(".ff-face img")).toHaveAttribute("src", "icons/svg/aura.svg");
  for (const name of ["Guard 2", "Wisp"]) await unfold(name);
  await expect(button(panel, "Athletics 3")).toBeVisible();
  const isCramped = (all) =>
    all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 24).map((one) => one.outerHTML);
  expect(await panel.locator(".ff-panel button:visible").evaluateAll(isCramped)).toEqual([]);

  await gm.evaluate(async () => {
    globalThis.redraws = 0;
    Hooks.on("renderPartyPanel", () => globalThis.redraws++);
    for (const change of [{ x: 300, y: 200 }, { name: "Will" }]) await canvas.scene.tokens.contents[0].update(change);
  });
  await expect(row("Will")).toBeVisible();
  expect(await gm.evaluate(() => globalThis.redraws)).toBe(1);
  expect(table.stored("Scene")[0].tokens).toMatchObject([{ x: 300 }]);
  // The sandbox's list of tokens asks for the video.
  table.takeErrors(/wisp\.webm/);
});

test("counting rounds puts nobody on another scene under stress", async ({ table }) => {
  const { wren } = await seedFight(table);
  const scout = await table.createActor({ name: "Scout", items: attributes("task", { Athletics: 3 }) });
  const tokens = [{ _id: "scoutToken000000", name: "Scout", actorId: scout.split(".")[1], actorLink: true }];
  await table.seed("Scene", [{ name: "Far away", tokens }]);
  const { gm, panel } = await openPanel(table);
  await button(panel, "Count rounds").click();
  await expect(panel).toContainText("Round 1");
  for (const [actor, checked] of [
    [scout, false],
    [wren, true],
  ]) {
    await (await openSheet(gm, actor)).getByRole("button", { name: /^Athletics/ }).click();
    await expect(dialog(gm).getByLabel("Under undue stress")).toBeChecked({ checked });
    await gm.keyboard.press("Escape");
  }
});

test("rolling marks who has acted, the GM can change it, and a new round clears it @both", async ({ table }) => {
  const { wren } = await seedFight(table);
  const { gm, panel, row, unfold } = await openPanel(table);
  const player = await table.join("Player 1");
  const expectActed = async (...names) => {
    await table.settle();
    await expect(panel.locator('.ff-combatant:has(.ff-acted[aria-pressed="true"]) .ff-name')).toHaveText(names);
  };
  const roll = () =>
    player.evaluate(async (actor) => (await game.system.api.roll.lots({ actor, attribute: "Prowess" })).id, wren);
  await roll();
  await button(panel, "Count rounds").click();
  await expect(panel).toContainText("Round 1");
  await unfold("Ghoul (2)");
  await button(row("Ghoul (2)"), "Athletics 3").click();
  await expect(dialog(gm).getByLabel("Under undue stress")).toBeChecked();
  await gm.keyboard.press("Escape");
  await expectActed();

  table.writes.length = 0;
  await roll();
  await button(panel, "Target Moss").click();
  await attack(row("Ghoul (2)"), "Claws").click();
  await attack(row("A Rat"), "Attack").click();
  await expectActed("Wren", "Ghoul (2)", "A Rat");
  expect(table.writes.filter(({ documentName }) => documentName !== "Token")).toHaveLength(3);

  for (const name of ["Wren", "Moss"]) await button(panel, `${name} has acted`).click();
  await gm.evaluate(async () => (await game.messages.contents.at(-1).delete()).id);
  await expectActed("Moss", "Ghoul (2)");
  await roll();
  await table.reload(gm);
  await gm.keyboard.press("Shift+P");
  await expectActed("Moss", "Wren", "Ghoul (2)");

  await button(panel, "Next round").click();
  await expect(panel).toContainText("Round 2");
  await expectActed();
  await button(panel, "End the fight").click();
  await button(dialog(gm), "End the fight").click();
  await expect(panel.locator(".ff-acted")).toHaveCount(0);
});

test("the party rests in one write, and a retired character is left out", async ({ table }) => {
  const system = { rested: false, fed: false };
  for (const name of ["Moss", "Old Tam", "Wren"]) await table.createActor({ name, system, owners: ["Player 1"] });
  const { gm, panel, unfold } = await openPanel(table);
  for (const name of ["Old Tam", "Wren"]) await unfold(name);
  await button(panel, "Retire Old Tam").click();
  await expect(panel.locator(".ff-name")).toHaveText(["Moss", "Wren"]);
  table.writes.length = 0;
  await button(panel, "Rest").click();
  await table.settle();
  expect(table.writes).toHaveLength(1);
  expect(await notifications(gm)).toEqual([expect.stringContaining("have rested")]);
  await panel.getByLabel("Include Moss").uncheck();
  await button(panel, "Feed").click();
  await button(panel.getByRole("group", { name: "Wren" }), "Development Points: one more").click();
  await table.settle();
  expect(
    await gm.evaluate(() => game.actors.map(({ system: one }) => [one.rested, one.fed, one.developmentPoints])),
  ).toEqual([
    [true, false, 0],
    [false, false, 0],
    [true, true, 1],
  ]);
  const asked = async () => {
    await gm.keyboard.press("Shift+L");
    return (await lastCard(table)).seats.map(({ name }) => name);
  };
  expect(await asked()).toEqual(["Moss", "Wren"]);
  await button(panel, "Bring Old Tam back").click();
  await table.settle();
  expect(await asked()).toEqual(["Moss", "Old Tam", "Wren"]);
});

test.describe("on a small laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 }, world: { party: true } });

  test("four characters and six NPCs fit, with every game on and a condition each", async ({ table }) => {
    const { gm, panel } = await openPanel(table);
    await gm.evaluate(async () => {
      const npcs = canvas.scene.tokens.filter(({ actor }) => actor.type === "npc");
      for (const token of npcs.slice(0, -6)) await token.delete();
      const cut = { type: "condition", name: "Cut", system: { features: [{ name: "Harm", rank: 2 }] } };
      for (const { actor } of canvas.scene.tokens) await actor.createEmbeddedDocuments("ActiveEffect", [cut]);
    });
    await button(panel, "Count rounds").click();
    await table.settle();
    await expect(panel.locator(".ff-combatant")).toHaveCount(10);
    for (const row of await panel.locator(".ff-combatant").all()) await expect(row).toBeInViewport({ ratio: 0.999 });
    expect((await panel.boundingBox()).width).toBe(360);
    for (const theme of ["light", "dark"]) {
      await setTheme(gm, theme);
      expect(await accessibilityFaults(panel)).toEqual([]);
    }
  });
});
