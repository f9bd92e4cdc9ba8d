import { button, card, createCast, join, post, press, pressToRoll } from "./cards/support.ts";
import { attribute, field, source, update } from "./sheets/support.ts";
import { accessibilityFaults, expect, notifications, openSheet, test } from "./support/index.ts";
import { Table } from "./support/table.ts";

async function openChronicle(page, actor) {
  const sheet = await openSheet(page, actor);
  await press(sheet, "Chronicle");
  return sheet;
}

const lines = (sheet, kind) => sheet.locator(`.ff-chronicle li${kind ? `[data-kind="${kind}"]` : ""}`);
const clearChat = (gm) => gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));

async function propose(page, id, opener, words) {
  await card(page, id).locator(`[data-act="0:${opener}"]`).click();
  await card(page, id).locator("textarea").fill(words);
  await press(card(page, id), "Propose");
}

const accept = (gm, id, number = 0) => card(gm, id).locator(`[data-act="0:accept.${number}"]`).click();

test("a line is for its card's readers, follows a change of them, and outlasts the chat @both", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player, observer] = await join(table, "Gamemaster", "Player 1", "Player 2");
  const sheets = await Promise.all([gm, player, observer].map((page) => openChronicle(page, wren)));
  const outsiders = sheets[2].locator(".ff-pane");
  const untold = await outsiders.innerHTML();
  const order = { actor: wren, attribute: "Locks", level: 3, visibility: "gm" };
  const id = await post(player, "roll.task", order, [10, 10]);
  const told = /Extraordinary.*Success · Locks/;
  for (const sheet of sheets.slice(0, 2)) await expect(lines(sheet, "extraordinary")).toHaveText([told]);
  await table.settle();
  expect(await outsiders.innerHTML()).toBe(untold);

  const { whisper } = await source(gm, `ChatMessage.${id}`);
  await update(gm, `ChatMessage.${id}`, { whisper: [] });
  await expect(lines(sheets[2], "extraordinary")).toHaveText([told]);
  await update(gm, `ChatMessage.${id}`, { whisper });
  await expect(lines(sheets[2], "extraordinary")).toHaveCount(0);
  await clearChat(gm);
  await table.reload(gm);
  await expect(lines(await openChronicle(gm, wren), "extraordinary")).toHaveText([told]);
  await expect(lines(sheets[1], "extraordinary")).toHaveText([told]);
  expect(await outsiders.innerHTML()).toBe(untold);
});

test("with no GM, a line that its keeper may not write waits for one, and its card cannot go till then", async ({
  table,
}) => {
  const { wren, odo } = await createCast(table);
  const [gm, player, other] = await join(table, "Gamemaster", "Player 1", "Player 2");
  const id = await post(player, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 3 }, [1, 1]);
  await propose(other, id, "share", "I was holding the rope");
  await accept(gm, id);
  const sheet = await openChronicle(other, odo);
  await expect(lines(sheet, "result")).toHaveText([/Odo shared in Wren's FUMBLE · Prowess\s+I was holding the rope/]);
  await expect(lines(sheet, "points").first()).toContainText("Odo shared in Wren's FUMBLE: I was holding the rope");
  await field(await openChronicle(gm, odo), "Note").fill("Odo is cursed");
  await gm.keyboard.press("Enter");
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await expect(lines(sheet, "note")).toContainText("Odo is cursed");
  await expect(lines(sheet, "note").locator("textarea, button")).toHaveCount(0);
  await table.leave(gm);
  await table.leave(other);
  await pressToRoll(card(player, id), /^Re-tell/, 2, 3);
  await table.settle();
  expect(await player.evaluate((of) => game.messages.get(of).delete().then(Boolean), id)).toBe(false);

  const stored = () => Object.values(table.stored("Actor").find(({ name }) => name === "Odo").flags.fourfold.chronicle);
  expect(stored()).toEqual([expect.stringContaining("holding the rope"), expect.stringContaining("cursed")]);
  await table.join("Gamemaster");
  await expect.poll(stored).toEqual(["", expect.stringContaining("cursed")]);
});

test("a GM who logs in writes the lines that a keeper was cut off from", async ({ table }) => {
  const { wren } = await createCast(table);
  const gm = await table.join("Gamemaster");
  const id = await post(gm, "roll.task", { actor: wren, attribute: "Locks", level: 3 }, [10, 10]);
  await table.settle();
  const { chronicle } = (await source(gm, wren)).flags.fourfold;
  const [[key, line]] = Object.entries(chronicle);
  const undone = key.replace(/0$/, "1");
  expect(key).toContain(id);
  await update(gm, wren, { "flags.fourfold.chronicle": { [key]: "", [undone]: line } });
  await table.reload(gm);
  expect((await source(gm, wren)).flags.fourfold.chronicle).toEqual({ [key]: line, [undone]: "" });
});

test("a long chronicle is paged, searched and filtered, and takes its owner's notes", async ({ table }) => {
  const at = (index) => new Date(2026, 0, 1 + index, 12).getTime();
  const entry = (index) => ({
    reason: "award",
    amounts: { portents: 1 },
    who: "Gm",
    note: `Évening ${index}.`,
    at: at(index),
  });
  const ledger = Object.fromEntries(Array.from({ length: 70 }, (_, index) => [`key${index}`, entry(index)]));
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], system: { ledger } });
  const player = await table.join("Player 1");
  const sheet = await openChronicle(player, wren);
  await expect(lines(sheet)).toHaveCount(30);
  await expect(sheet.locator(".ff-pane h2").first()).toHaveText("Wednesday, March 11, 2026");
  for (const count of [30, 10]) {
    await press(sheet, "Earlier lines");
    await table.settle();
    await expect(lines(sheet)).toHaveCount(count);
  }
  await expect(button(sheet, "Earlier lines")).toBeDisabled();
  await field(sheet, "Search the chronicle").pressSequentially("  ÉVENING  41. ");
  await expect(lines(sheet)).toHaveText([/Awarded · Évening 41. · Gm\s+Portents \+1/]);

  await press(sheet, "Add a note");
  expect(await notifications(player)).toEqual([expect.stringContaining("Note")]);
  await field(sheet, "Note").fill("We owe <b>Odo</b>");
  await press(sheet, "Portents: one more", "Rolls", "Chronicle");
  await field(sheet, "Note").press("Enter");
  await expect(lines(sheet).first()).toContainText("Note · Player 1");
  await expect(field(sheet, "Text of this note")).toHaveValue("We owe <b>Odo</b>");
  await field(sheet, "Text of this note").fill("We paid Odo");
  await player.keyboard.press("Enter");
  await expect(field(sheet, "Note")).toHaveValue("");
  await sheet.getByRole("combobox", { name: "Kind of line" }).selectOption("Notes");
  await expect(lines(sheet)).toHaveCount(1);
  expect(await accessibilityFaults(sheet)).toEqual([]);
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await press(sheet, "Delete this note");
  await expect(player.locator("dialog")).toContainText("deleted for good: We paid Odo");
  await press(player.locator("dialog"), "Yes");
  await expect(lines(sheet, "note")).toHaveCount(0);
  await expect(lines(sheet)).toHaveCount(30);
});

test("a raise is one line, which only the GM can undo, and which then goes", async ({ table }) => {
  const system = { ledger: { start: { reason: "award", amounts: { developmentPoints: 5 } } } };
  const wren = await table.createActor({
    name: "Wren",
    owners: ["Player 1"],
    system,
    items: [attribute("Pilot", "lots", 2)],
  });
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);
  await sheet.locator(".ff-raises summary").click();
  await press(sheet, /^Pilot to Tier 3/, "Chronicle");
  await expect(lines(sheet)).toHaveText([/Pilot raised to Tier 3 · Player 1\s+Development Points −3\s*$/, /\+5/]);
  await press(await openChronicle(gm, wren), /^Undo and refund/);
  await expect(lines(sheet)).toHaveText([/\+5/]);
  expect((await source(gm, wren)).items[0].system.rating).toBe(2);
});

/** Plays a Test of Grit to its end, and returns its item as stored. */
async function finishTrial(table, page, actor, task) {
  const trial = card(page, await post(page, "roll.grit", { actor, task }));
  for (const challenge of ["Starting", "Abiding", "Ending"])
    await pressToRoll(trial, `Roll the ${challenge} Challenge`, 1);
  await table.settle();
  return (await source(page, actor)).items.at(-1);
}

test("an old unfinished Test stays in sight, and no finished one is replayed to find it", async ({ table }) => {
  const { wren } = await createCast(table);
  const gm = await table.join("Gamemaster");
  await post(gm, "roll.grit", { actor: wren, task: "The long vigil" });
  await table.seed("Item", Array(39).fill({ ...(await finishTrial(table, gm, wren, "Swim")), _id: null }), wren);
  await clearChat(gm);
  await table.reload(gm);
  const replayed = await gm.evaluateHandle(() => {
    const { prototype } = CONFIG.Item.dataModels.trial;
    const ids = new Set();
    Object.defineProperty(prototype, "state", {
      get() {
        ids.add(this.parent.id);
        return Reflect.get(Object.getPrototypeOf(prototype), "state", this);
      },
    });
    return ids;
  });
  const sheet = await openSheet(gm, wren);
  await expect(sheet.locator('[data-key="grit"] li')).toHaveText([/The long vigil/]);
  await gm.locator(".ff-open-party").dispatchEvent("click");
  await expect(gm.locator('.ff-party [data-action="resume"]')).toHaveText([/The long vigil/]);
  expect(await replayed.evaluate(({ size }) => size)).toBe(1);
  await button(sheet, "Chronicle").dispatchEvent("click");
  await expect(lines(sheet, "test")).toHaveCount(30);

  await button(sheet, "Open: Swim").first().dispatchEvent("click");
  const trial = gm.locator(".ff-trial-sheet");
  await trial.locator('[data-act="-1:tools"]').click();
  await trial.locator('[data-act="0:undo"]').click();
  await button(sheet, "Rolls").dispatchEvent("click");
  await expect(sheet.locator('[data-key="grit"] li')).toHaveText([/The long vigil/, /Swim\s+Next: Ending/]);
});

test("a character keeps everything as a duplicate, in a compendium and in another world @slow", async ({ table }) => {
  const { wren } = await createCast(table);
  const gm = await table.join("Gamemaster");
  await finishTrial(table, gm, wren, "Swim");
  const vigil = card(gm, await post(gm, "roll.grit", { actor: wren, task: "The long vigil" }));
  await press(vigil, "Take a Risk", "1");
  await vigil.getByLabel("What do you risk?").fill("Frostbite");
  await press(vigil, "Commit");
  await pressToRoll(vigil, "Roll the Starting Challenge", 1);
  const casting = await post(gm, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 3 }, [2, 3]);
  await card(gm, casting).locator('[data-act="-1:tools"]').click();
  await pressToRoll(card(gm, casting), /^Re-tell/, 2, 2);
  await post(gm, "roll.task", { actor: wren, attribute: "Locks", level: 3, visibility: "gm" }, [10, 10]);
  await table.settle();

  async function expectWhole(page, sheet) {
    await press(sheet, "Rolls");
    await expect(sheet.locator('[data-key="grit"] li')).toHaveText([/The long vigil\s+Next: Abiding/]);
    await expect(sheet.locator(".ff-pane")).toContainText("Frostbite");
    expect(await sheet.evaluate(({ id }) => foundry.applications.instances.get(id).actor.system.portents)).toBe(4);
    await press(sheet, "Chronicle");
    await expect(lines(sheet)).toHaveText([/Extraordinary/, /Re-tell.*Portents −1/s, /Success · Swim/, /Portents \+5/]);
    await press(sheet, "Close Window");
    expect(await notifications(page)).toEqual([]);
  }

  const copy = await gm.evaluate(async (of) => (await fromUuidSync(of).clone({}, { save: true })).uuid, wren);
  await table.reload(gm);
  await expectWhole(gm, await openSheet(gm, copy));

  const exported = JSON.stringify({ ...(await source(gm, wren)), _id: "packedCharacter0", ownership: { default: 0 } });
  const other = await Table.open(await gm.context().browser().newContext(), { generation: table.generation });
  try {
    const host = await other.join("Gamemaster");
    const [packed, imported] = await host.evaluate(async (json) => {
      const pack = game.packs.find(({ documentName }) => documentName === "Actor");
      const actor = new Actor.implementation(JSON.parse(json), { pack: pack.collection });
      const { id } = await actor.sheet.render({ force: true });
      return [id, (await Actor.create(game.actors.fromCompendium(actor))).uuid];
    }, exported);
    await expectWhole(host, host.locator(`[id="${packed}"]`));
    await other.reload(host);
    await expectWhole(host, await openSheet(host, imported));
    const sheet = await openSheet(host, imported);
    await press(sheet, "Rolls", /^The long vigil/);
    for (const challenge of ["Abiding", "Ending"])
      await pressToRoll(host.locator(".ff-trial-sheet"), `Roll the ${challenge} Challenge`, 1);
    await button(sheet, "Chronicle").dispatchEvent("click");
    await expect(lines(sheet).first()).toHaveText(/Success · The long vigil.*Frostbite/s);
    expect(other.errors).toEqual([]);
  } finally {
    await other.close();
  }
});
