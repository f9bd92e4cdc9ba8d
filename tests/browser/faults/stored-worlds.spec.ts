import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { install } from "../../../tools/install/install.ts";
import { release } from "../../../tools/release/release.ts";
import { test as base, expect, notifications, openSheet } from "../support/index.ts";
import { Table } from "../support/table.ts";
import { cardOn, movesOn, press, takeNotifications } from "./party.ts";

const FIXTURE = "tests/fixtures/format-1";

/** What the GM is shown on each card: its verdicts, and then other words that it must have. */
const CARDS = {
  toPick: [[], "Waiting for Wren: Pick the dice"],
  toSpend: [["Win"], "Waiting for Wren: Spend Profit and Waste"],
  toScene: [["Win"], "Gave 1 Profit"],
  scened: [["Win"], "The rope frays."],
  contest: [["Win"], "Bolt, as delivered"],
  group: [[], "The door is barred.", "Waiting for Wren: Roll", "Skipped by the GM", "(concealed)"],
  retold: [["Success"], "CRIT", "Re-told", "The mast holds."],
  blotted: [["Blotted out"], "for 2 Portents"],
  unblotted: [["Success"], "Player 1 undid"],
  toJudge: [["Failure"], "FUMBLE", "Ash goes in too."],
  again: [["Success"], "WASTE"],
  revealed: [["Failure"], "The poison", "revealed the outcome"],
  traceless: [[], "WEAL"],
  described: [["Success"], "Keen eyes +2", "Every lock opens."],
  overruled: [["Success"], "by the GM's ruling", "Level to 4"],
  automatic: [["Success"], "Ash"],
  toAssess: [[], "Odd key"],
  assessed: [["Assessed as Tier 1"], "A door"],
  toBegin: [[], "Waiting for Wren: Begin the Test", "Under way"],
  mustering: [[], "Row all night", "Roll the Starting Challenge"],
  abiding: [[], "A lost boot", "has come to pass", "Cold water.", "Roll the Abiding Challenge"],
  endured: [["Success"], "Keep a secret"],
  broken: [["Failure"], "Hold its breath", "The momentum was lost."],
};

const idOf = (name: string) => name.padEnd(16, "0");
const card = (page: Page, name: keyof typeof CARDS) => cardOn(page, idOf(name));
const verdicts = (page: Page, name: keyof typeof CARDS) => card(page, name).locator(".ff-told b");
const readJSON = async (...path: string[]) => JSON.parse(await readFile(join(...path), "utf8"));

function balances(page: Page, name: string) {
  return page.evaluate((of) => {
    const { portents, storyPoints, developmentPoints } = game.actors.getName(of).system;
    return [portents, storyPoints, developmentPoints];
  }, name);
}

/** What holds for a world of any format. */
async function expectLoaded(table: Table, gm: Page, fixture: string) {
  // A model that no longer knows a field drops it as it loads, and one that refuses a value sets the document aside.
  const systems = (documents) => documents.flatMap(({ system, items = [] }) => [system, ...systems(items)]);
  const stored = await readJSON(fixture, "world.json");
  const loaded = await gm.evaluate(() =>
    [...game.actors, ...game.items, ...game.messages].map((one) => one.toObject()),
  );
  expect(systems(loaded)).toMatchObject(systems([...stored.Actor, ...(stored.Item ?? []), ...stored.ChatMessage]));
  expect(await notifications(gm)).toEqual([]);
  // Records are migrated as they are read, so the format, tokens' sight, status icons and cards' flags are all that is written.
  const isUpgrade = ({ documentName, data }) =>
    documentName === "Setting" ||
    data.every((change) => Object.keys(change).toSorted().join() === "_id,_stats,flags") ||
    data.every(({ prototypeToken, statuses }) => prototypeToken ?? statuses);
  expect(table.writes.filter((write) => !isUpgrade(write))).toEqual([]);
  expect(await gm.evaluate(() => game.settings.get("fourfold", "format"))).toBe(3);
}

async function expectWhole(table: Table, gm: Page) {
  await expect(gm.locator("#chat .ff-card")).toHaveCount(Object.keys(CARDS).length);
  for (const [name, [outcomes, ...words]] of Object.entries(CARDS)) {
    await expect(verdicts(gm, name), name).toHaveText(outcomes);
    for (const phrase of words) await expect(card(gm, name), name).toContainText(phrase);
  }
  expect(await balances(gm, "Wren")).toEqual([5, 3, 1]);
  expect(await balances(gm, "Ash")).toEqual([2, 0, 0]);

  const settings = await gm.evaluate(() => ["reality", "portentRate"].map((key) => game.settings.get("fourfold", key)));
  expect(settings).toEqual([8, 2]);
  await expectLoaded(table, gm, FIXTURE);
}

const test = base.extend({
  fixture: [FIXTURE, { option: true }],
  world: async ({ fixture }, use, testInfo) => {
    const worldFolder = testInfo.outputPath("world");
    await cp(fixture, worldFolder, { recursive: true });
    await use({ worldFolder });
  },
});

test("a format 1 world opens whole, and its open cards can be finished @both", async ({ table }) => {
  // Format 1 had no conditions.
  const { ActiveEffect: _conditions, ...documentTypes } = (await readJSON("system.json")).documentTypes;
  const [wren] = table.stored("Actor");
  for (const [name, types] of Object.entries(documentTypes)) {
    const held = name === "Item" ? wren.items : table.stored(name);
    expect(new Set(held.map(({ type }) => type))).toEqual(new Set(Object.keys(types)));
  }
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await expectWhole(table, gm);
  for (const secret of ["The door is barred", "The poison"])
    await expect(player.locator("#chat")).not.toContainText(secret);
  await expect(card(player, "traceless")).toHaveCount(0);
  await expect(card(player, "again")).not.toContainText("Success");

  for (const act of ["0:pickOnly", "0:spend"]) await press(card(player, "toPick"), act);
  await press(card(player, "toSpend"), "0:spend");
  await press(card(gm, "toScene"), "0:scene");
  await press(card(player, "group"), "0:roll", 3, 3, 2);
  await press(card(gm, "toJudge"), "0:accept.0");
  await press(card(gm, "toAssess"), "0:assess.send");
  await press(card(player, "toBegin"), "0:begin");
  for (const next of ["Abiding", "Ending"]) {
    await expect(card(player, "abiding")).toContainText(`Roll the ${next} Challenge`);
    await press(card(player, "abiding"), "0:face", 1);
  }
  await expect(verdicts(player, "toPick")).toHaveText("Win");
  await expect(verdicts(player, "group")).toHaveText("Fail");
  await expect(verdicts(player, "toAssess")).toHaveText("Assessed as Tier 3");
  await expect(verdicts(player, "abiding")).toHaveText("Success");
  await expect(gm.locator("#chat .ff-waiting")).toHaveText(["Skipped by the GM"]);
  expect(movesOn(table, idOf("toScene")).at(-1).kind).toBe("scene");
  expect(await balances(gm, "Ash")).toEqual([2, 1, 0]);

  const sheet = await openSheet(player, `Actor.${wren._id}`);
  await sheet.getByRole("button", { name: "Chronicle" }).click();
  await expect(sheet.locator('[data-kind="test"]')).toContainText([
    /Starting: Cold water.\s*Came to pass: A lost boot/,
  ]);
  await expect(sheet.locator('[data-kind="points"]').last()).toContainText("Portents +5");
  await player.locator('#hotbar [data-slot="1"] button').dispatchEvent("click");
  await expect(player.locator(".ff-dialog h2").first()).toHaveText("Locks");
  await expect(
    (await openSheet(gm, `JournalEntry.${table.stored("JournalEntry")[0]._id}`)).locator(".ff-link").first(),
  ).toContainText("Locks");
  expect(await notifications(player)).toEqual([]);
});

test.describe("a format 2 world", () => {
  test.use({ fixture: "tests/fixtures/format-2" });

  /** In the order of the log. */
  const cards = {
    attack: [["Win"], "Wren hits Ghoul (1): Harm 3"],
    toPick: [[], "Mud −1", "Waiting for Wren: Pick the dice"],
    fumbled: [["Failure"], "FUMBLE", "A turned ankle landed on Wren"],
    retold: [["Success"], "CRIT", "A turned ankle −1", "for 1 Portent"],
    assessed: [["Assessed as Tier 1"], "Odd key"],
    described: [["Success"], "Keen eyes +2", "Every lock opens."],
    asked: [["Success"], "The seal is forged", "Darkness −2", "Knows the make +3", "under stress", "Waiting for Wren"],
    broken: [["Failure"], "The vigil", "Frostbite has come to pass"],
    abiding: [[], "Row all night", "Mustered 5 Grit"],
  };

  test("opens whole, and plays on @both", async ({ table, fixture }) => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const cardIn = (page, name) => page.locator("#chat .ff-card").nth(Object.keys(cards).indexOf(name));
    const outcomesIn = (page, name) => cardIn(page, name).locator(".ff-told b");
    await expect(gm.locator("#chat .ff-card")).toHaveCount(Object.keys(cards).length);
    for (const [name, [outcomes, ...words]] of Object.entries(cards)) {
      await expect(outcomesIn(gm, name), name).toHaveText(outcomes);
      for (const phrase of words) await expect(cardIn(gm, name), name).toContainText(phrase);
    }
    await expectLoaded(table, gm, fixture);
    expect(await balances(gm, "Wren")).toEqual([4, 1, 1]);
    await expect(player.locator("#chat")).not.toContainText("The seal is forged");
    const icons = gm.locator(".token-effects img");
    await expect(icons).toHaveAttribute("alt", "Spear");
    const held = await player.evaluate(() => {
      const wren = game.actors.getName("Wren");
      const effects = wren.effects.map(({ name, system }) => [name, system.modifier ?? null]);
      return { effects, attributes: wren.getRollData().attributes, uuid: wren.uuid };
    });
    // Force is Might's former name in the world's list, and Prowess has been raised from 2.
    expect(held).toMatchObject({
      effects: [
        ["A turned ankle", -1],
        ["Frostbite", 0],
        ["Tired", null],
      ],
      attributes: { might: 3, force: 3, prowess: 3 },
    });

    for (const act of ["0:pickOnly", "0:spend"]) await press(cardIn(player, "toPick"), act);
    await expect(outcomesIn(player, "toPick")).toHaveText("Win");
    await press(cardIn(player, "asked"), "1:roll", 6, 7);
    await expect(cardIn(gm, "asked")).toContainText("Success: 2 of 2");
    await press(cardIn(player, "abiding"), "0:face", 6);
    await expect(outcomesIn(player, "abiding")).toHaveText("Failure");
    for (const act of ["-1:tools", "0:undo"]) await press(cardIn(gm, "attack"), act);
    await expect(icons).toHaveCount(0);
    await expect(gm.locator("#chat")).toContainText(/Wren: \w+ raised to Tier/);
    const hers = await openSheet(gm, held.uuid);
    for (const name of ["Chronicle", "Undo and refund"]) await hers.getByRole("button", { name }).click();
    await expect.poll(() => balances(gm, "Wren")).toEqual([4, 1, 4]);

    const sheet = await openSheet(player, held.uuid);
    await sheet.getByRole("button", { name: "Chronicle" }).click();
    const chronicle = sheet.locator(".ff-pane");
    for (const words of ["Owes Ash a favour", "A turned ankle", "Every lock opens.", "Assessed as Tier 1", "Frostbite"])
      await expect(chronicle).toContainText(words);
    expect(await notifications(player)).toEqual([
      expect.stringContaining("Your turn in the chat"),
      expect.stringContaining("was undone. Refunded"),
    ]);
  });

  test("has only what its write-up left untold told in the next", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const asked = gm.locator("#chat .ff-card").nth(Object.keys(cards).indexOf("asked"));
    await press(asked, "1:roll", 6, 7);
    await expect(asked).toContainText("Success: 2 of 2");
    await gm.keyboard.press("Shift+P");
    await gm.locator('.ff-party [data-action="writeUp"]').click();
    await expect(gm.locator(".journal-page-content").last().locator("p")).toHaveText([/^[^.]+\. Wren succeeded\.$/]);
  });
});

test.describe("a format 3 world", () => {
  test.use({ fixture: "tests/fixtures/format-3" });

  test("opens whole, and keeps what was done by hand through an undo @both", async ({ table, fixture }) => {
    const gm = await table.join("Gamemaster");
    await expectLoaded(table, gm, fixture);
    const cardOf = (words) => gm.locator("#chat .ff-card", { hasText: words });
    const wounds = () => gm.evaluate(() => game.actors.getName("Wren").effects.map(({ name }) => name));
    for (const title of ["Rockslide", "The ford"]) {
      for (const act of ["-1:tools", "0:overrule.success"]) await press(cardOf(title), act);
      await expect.poll(wounds).toEqual(title === "Rockslide" ? [] : ["Broken ribs"]);
      await press(cardOf(title), "-1:undo");
      await expect(cardOf(title)).toContainText("Wren fails");
      await table.settle();
      expect(await wounds()).toEqual(["Broken ribs"]);
    }
    const out = () => gm.evaluate(() => game.scenes.current.tokens.getName("Ghoul (1)").actor.statuses.has("dead"));
    expect([await out(), await balances(gm, "Wren")]).toEqual([true, [2, 2, 0]]);
  });
});

test("no card, trial or ledger of a world from a newer format is touched", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async (id) => {
    // A payment whose move was lost, which would be refunded at start-up.
    const move = { card: id, seat: 0, parent: "lost", by: game.user.id };
    const ledger = { left: { reason: "blot", amounts: { portents: -1 }, move } };
    await game.actors.getName("Wren").update({ system: { ledger } });
    await game.settings.set("fourfold", "format", 4);
  }, idOf("retold"));
  table.writes.length = 0;
  await table.reload(gm);
  const player = await table.join("Player 1");
  const told = [expect.stringContaining("saved by a newer Fourfold")];
  for (const page of [gm, player]) expect(await takeNotifications(page)).toEqual(told);

  const sheet = await openSheet(player, `Actor.${table.stored("Actor")[0]._id}`);
  for (const button of [
    card(player, "toPick").locator('[data-act="0:pick"]'),
    card(player, "retold").locator('[data-act="0:retell"]'),
    card(player, "abiding").locator('[data-act="0:face"]'),
    card(gm, "toJudge").locator('[data-act="0:accept.0"]'),
    sheet.getByRole("button", { name: "Locks" }),
    sheet.getByRole("switch", { name: "Rested" }),
    sheet.getByRole("button", { name: "Portents: one more" }),
  ]) {
    await button.dispatchEvent("click");
    await table.settle();
    expect(await takeNotifications(button.page()), String(button)).toContainEqual(told[0]);
  }
  expect(table.writes).toEqual([]);
});

base("a release installed over the last leaves the world whole", async ({ context, generation }, testInfo) => {
  const data = testInfo.outputPath("FoundryVTT");
  const worldFolder = join(data, "Data/worlds/harbour");
  await cp(FIXTURE, worldFolder, { recursive: true });
  let replaced = null;

  for (const version of ["1.0.0", "1.1.0"]) {
    const [project, unpacked] = [testInfo.outputPath(version), testInfo.outputPath(`${version}-unpacked`)];
    await cp("dist", join(project, "dist"), { recursive: true });
    await writeFile(join(project, `dist/only-in-${version}`), "");
    await writeFile(
      join(project, "dist/system.json"),
      JSON.stringify({ ...(await readJSON("dist/system.json")), version }),
    );
    await writeFile(join(project, "package.json"), JSON.stringify({ version }));
    await release(project, "https://example.com/games", {});
    const manifest = await readJSON(project, "release/system.json");
    expect(manifest).toMatchObject({ version, download: `https://example.com/games/fourfold-${version}.zip` });

    const files = unzipSync(await readFile(join(project, `release/fourfold-${version}.zip`)));
    for (const [path, bytes] of Object.entries(files)) {
      await mkdir(dirname(join(unpacked, path)), { recursive: true });
      await writeFile(join(unpacked, path), bytes);
    }
    const installed = await install(unpacked, data);
    expect(installed).toMatchObject({ version, replaced, leftovers: [] });
    expect(await readJSON(installed.folder, "system.json")).toEqual(manifest);
    await expect(readFile(join(installed.folder, `only-in-${replaced}`))).rejects.toThrow("ENOENT");
    replaced = version;

    const table = await Table.open(context, { generation, worldFolder, systemFolder: installed.folder });
    try {
      const gm = await table.join("Gamemaster");
      await table.join("Player 1");
      expect(await gm.evaluate(() => game.system.version)).toBe(version);
      await expectWhole(table, gm);
      expect(await gm.evaluate(async () => (await game.packs.get("fourfold.rules").getDocuments()).length)).toBe(1);
      expect(table.errors).toEqual([]);
    } finally {
      await table.close();
    }
  }
  const documents = async (folder: string) => ({ ...(await readJSON(folder, "world.json")), Setting: [] });
  // The upgrade gives the characters sight, Wren the icon for her hunger, and cards their flags. It changes nothing else.
  const upgraded = await documents(FIXTURE);
  const [wren, ash] = upgraded.Actor;
  for (const character of [wren, ash]) {
    character.prototypeToken.sight.enabled = true;
    character._stats = expect.anything();
  }
  for (const message of upgraded.ChatMessage.filter(({ type }) => type !== "base")) {
    message.flags = expect.objectContaining({ core: { canPopout: true } });
    message._stats = expect.anything();
  }
  wren.effects = [expect.objectContaining({ statuses: ["hungry"] })];
  expect(await documents(worldFolder)).toEqual(upgraded);
});
