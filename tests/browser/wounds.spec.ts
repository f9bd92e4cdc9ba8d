import { attributes, dialog } from "./support/dialogs.ts";
import {
  accessibilityFaults,
  chatMessage,
  drop,
  expect,
  forceDice,
  notifications,
  openSheet,
  target,
  test,
} from "./support/index.ts";
import { button, openPanel } from "./support/panel.ts";

const condition = (name, features = {}, more = {}) => ({
  type: "condition",
  name,
  img: "icons/svg/sleep.svg",
  system: { features: Object.entries(features).map(([feature, rank]) => ({ name: feature, rank })), ...more },
});
const wound = (name, Harm) => ({ ...condition(name, { Harm }, { injury: true }), img: "icons/svg/aura.svg" });

const give = (page, uuid, ...effects) =>
  page.evaluate(
    async ([actor, data]) => (await fromUuidSync(actor).createEmbeddedDocuments("ActiveEffect", data)).length,
    [uuid, effects],
  );

const icons = (page, name) => page.locator(".token", { hasText: name }).locator(".token-effects img");

test("like wounds are one icon, a row tells its conditions, and one can be dropped on it @both", async ({ table }) => {
  const effects = [
    ...Array.from({ length: 6 }, () => wound("Claws", 1)),
    wound("Bite", 1),
    condition("Blessed", {}, { modifier: 1 }),
    condition("Held", { Hold: 2, Duration: 2 }),
    { ...condition("Warded", { Protection: 2 }), disabled: true },
  ];
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], system: { fed: false }, effects });
  await table.createToken(wren);
  const { gm, row } = await openPanel(table);
  await expect(icons(gm, "Wren")).toHaveCount(3);
  await expect(row("Wren").locator(".ff-totals")).toHaveText("Harm 7");
  await expect(row("Wren").locator(".ff-mentions")).toHaveText(
    "Hungry · Blessed +1 · Warded (switched off) · Hold 2 · Claws ×6 · Bite · Held (Duration 2)",
  );
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).effects.contents[0].delete()).id, wren);
  await expect(row("Wren")).toContainText("Claws ×5");
  await expect(icons(gm, "Wren")).toHaveCount(3);

  const uuid = await gm.evaluate(async () => {
    const ready = await fromUuid("Compendium.fourfold.conditions.Item.conDazzled000000");
    return (await Item.implementation.create(game.items.fromCompendium(ready))).uuid;
  });
  const sheet = await openSheet(gm, uuid);
  await sheet.getByLabel("Modifier").fill("−3");
  await gm.keyboard.press("Tab");
  await table.settle();
  await drop(row("Wren"), { type: "Item", uuid });
  await expect(row("Wren")).toContainText("Dazzled −3");
  await drop(row("Wren"), { type: "Actor", uuid: wren });
  await expect.poll(() => notifications(gm)).toEqual([expect.stringContaining("Only a condition can be dropped")]);
});

test("with two GMs, Duration falls once a round and an NPC is out while its Harm says so", async ({ table }) => {
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", system: { outAt: 3 } });
  const { actorUuid } = await table.createToken(ghoul, { name: "Ghoul" });
  const { gm, panel, row } = await openPanel(table);
  const assistant = await table.join("Assistant");
  const expectRow = async (words, isOut) => {
    await table.settle();
    await expect(row("Ghoul")).toContainText(words);
    const marks = (uuid) => fromUuidSync(uuid).effects.filter(({ statuses }) => statuses.has("dead")).length;
    await expect.poll(() => assistant.evaluate(marks, actorUuid)).toBe(Number(isOut));
  };
  const nextRound = (page, round) => page.evaluate(async (to) => (await game.combat.update({ round: to }))?.id, round);

  await give(assistant, actorUuid, wound("Cut", 2));
  await expectRow("Harm 2 of 3", false);
  await button(panel, "Count rounds").click();
  await give(gm, actorUuid, condition("Burning", { Harm: 1, Duration: 3 }));
  await expectRow("Harm 3 of 3", true);
  await expect(row("Ghoul").locator(".ff-attacks button:enabled, .ff-acted:visible")).toHaveCount(0);

  await Promise.all([gm, assistant].map((page) => nextRound(page, 2)));
  await expectRow("Burning (Duration 2)", true);
  for (const round of [1, 2]) await nextRound(assistant, round);
  await expectRow("Burning (Duration 2)", true);
  // The rounds advance, but both GMs leave before either has counted the Durations down.
  await table.leave(gm);
  await assistant.evaluate(async () => {
    game.time.sync = () => new Promise(() => {});
    await game.combat.update({ round: 5 });
  });
  await table.leave(assistant);
  const again = await openPanel(table);
  await expect(again.row("Ghoul")).toContainText(/Harm 2 of 3.*Burning \(switched off\)/s);
  await expect(again.panel.locator(".ff-defeated")).toHaveCount(0);
});

test("Out at follows its field, and gives way to the GM's own ruling", async ({ table }) => {
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", effects: [wound("Cut", 2)] });
  const { actorUuid } = await table.createToken(ghoul, { name: "Ghoul" });
  const { gm, row, unfold } = await openPanel(table);
  const skull = button(row("Ghoul"), "Ghoul is out of the fight");
  const expectOut = async (isOut) => {
    await table.settle();
    await expect(skull).toHaveAttribute("aria-pressed", String(isOut));
  };
  const setOutAt = async (text) => {
    await row("Ghoul").getByLabel("Out at").fill(text);
    await gm.keyboard.press("Tab");
  };
  await unfold("Ghoul");
  await setOutAt("0");
  expect(await notifications(gm)).toEqual(["Out at must be a whole number from 1 to 99."]);
  await setOutAt(" +2");
  await expectOut(true);
  await skull.click();
  await expectOut(false);
  await give(gm, actorUuid, condition("Held", { Hold: 1 }));
  await expectOut(false);
  await give(gm, actorUuid, wound("Cut", 1));
  await expectOut(true);
  await setOutAt("");
  await expectOut(false);
  await skull.click();
  await expectOut(true);
  await setOutAt("9");
  await expectOut(true);
});

test("a hit puts an NPC out with no click, and Undo brings it back", async ({ table }) => {
  const items = attributes("lots", { Prowess: 4 });
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], items });
  await table.createToken(wren);
  const system = { outAt: 1, fallback: { lots: 4 } };
  const rat = await table.createToken(await table.createActor({ name: "Rat", type: "npc", system }), { name: "Rat" });
  const { gm, panel } = await openPanel(table);
  const player = await table.join("Player 1");
  await gm.evaluate(
    async (actor) => (await game.system.api.request({ procedure: "lots", actors: [actor] })).id,
    rat.actorUuid,
  );
  await expect(panel.locator(".ff-call")).toHaveCount(1);
  await target(player, rat);
  await forceDice(player, 3, 1);
  await (await openSheet(player, wren)).getByRole("button", { name: /^Prowess/ }).click({ modifiers: ["Shift"] });
  await expect(panel.locator(".ff-defeated")).toContainText("Harm 1 of 1");
  await expect(icons(gm, "Rat").last()).toHaveAttribute("alt", "Dead");
  await expect(panel.locator(".ff-awaited")).toContainText("Nobody right now.");

  await chatMessage(gm).getByRole("button", { name: /tools/i }).click();
  await chatMessage(gm).getByRole("button", { name: /^Undo/ }).click();
  await expect(panel.locator(".ff-combatant:not(.ff-defeated)").last()).toContainText("Harm 0 of 1");
  await expect(panel.locator(".ff-call").first()).toContainText("GM");
});

test("ending a fight, and Rest, offer one list of what to clear, and delete nothing unasked", async ({ table }) => {
  const effects = [
    wound("Gash", 2),
    wound("Scratch", 1),
    condition("Cursed", {}, { modifier: -1 }),
    ...[1, 2].map(() => condition("Held", { Hold: 1 })),
  ];
  await table.createToken(await table.createActor({ name: "Wren", owners: ["Player 1"], effects }));
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", effects: [condition("Afraid", { Fear: 1 })] });
  await table.createToken(ghoul, { name: "Ghoul" });
  const { gm, panel, row } = await openPanel(table);
  const ticked = dialog(gm).locator("label:has(:checked)");
  await button(panel, "Count rounds").click();
  await expect(panel).toContainText("Round 1");

  table.writes.length = 0;
  await button(panel, "End the fight").click();
  await expect(ticked).toHaveText(["Held ×2 Hold 1", "Afraid Fear 1"]);
  expect(await accessibilityFaults(dialog(gm))).toEqual([]);
  await gm.keyboard.press("Escape");
  await table.settle();
  expect(table.writes).toEqual([]);

  await button(panel, "End the fight").click();
  await dialog(gm).getByLabel("Afraid").uncheck();
  await give(gm, await gm.evaluate(() => game.actors.getName("Wren").uuid), condition("Late", { Hold: 1 }));
  await button(dialog(gm), "End the fight and clear 2").click();
  await expect(button(panel, "Count rounds")).toBeVisible();
  await expect(dialog(gm)).toHaveCount(0);
  await expect(row("Wren").locator(".ff-mentions")).toHaveText("Cursed −1 · Hold 1 · Gash · Scratch · Late");

  await button(panel, "Rest").click();
  await button(dialog(gm), "Rest and clear 2").click();
  await expect(row("Wren").locator(".ff-mentions")).toHaveText("Cursed −1 · Gash");

  await test.step("a second click brings the list back in front, and a wound that has grown worse stays", async () => {
    const wren = await gm.evaluate(() => game.actors.getName("Wren").uuid);
    await give(gm, wren, wound("Nick", 1));
    await button(panel, "Rest").click();
    await expect(ticked).toHaveText(["Nick Harm 1 · Injury"]);
    await gm.evaluate(async (uuid) => {
      const features = [{ name: "Harm", rank: 3 }];
      await fromUuidSync(uuid).effects.getName("Nick").update({ system: { features } });
    }, wren);
    await button(panel, "Rest").click();
    const depthOf = (window) => window.evaluate(({ style }) => Number(style.zIndex));
    expect(await depthOf(dialog(gm))).toBeGreaterThan(await depthOf(panel));
    await button(dialog(gm), "Rest and clear 1").click();
    await expect(dialog(gm)).toHaveCount(0);
    await expect(row("Wren").locator(".ff-mentions")).toHaveText("Cursed −1 · Gash · Nick");
  });

  await gm.evaluate(async () => (await (await Combat.implementation.create({ round: 2 })).delete()).id);
  await expect(ticked).toHaveText(["Afraid Fear 1"]);
});
