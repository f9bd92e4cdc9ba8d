import { chatMessage, expect, notifications, openSheet, setChatMode } from "../support/index.ts";
import { shownDice, sounds, target, test } from "../support/index.ts";
import { button, card, createCast, expectDice, join, lastId, points, post, press } from "./support.ts";
import { pressToRoll, quickRoll, seat, storedMoves, verdict, watch, WRENS_POOL } from "./support.ts";

const USERS = ["Player 1", "Player 2", "Gamemaster", "Assistant"];
const READERS = {
  public: USERS,
  gm: ["Player 1", "Gamemaster", "Assistant"],
  blind: ["Gamemaster", "Assistant"],
  self: ["Player 1"],
};
const ROLLS = [
  { title: "Force", faces: WRENS_POOL, roll: "PoolRoll", content: "FOCUS/BURDEN Test" },
  { title: "Prowess", faces: [4, 3], roll: "LotsRoll", content: "Cast Lots" },
  { title: "Locks", faces: [9, 8], roll: "TaskRoll", content: "Task" },
  { title: "Salt flats", faces: [5], content: "Test of Grit" },
];
const SECRETS = /Wren|Force|Prowess|Locks|Salt|FOCUS|BURDEN|WEAL|WOE|Profit|Waste|Level|Pressure|ff-die|dice-total/;

/** All that a tab has of each message in its log, by id. */
function readLog(page) {
  return page.evaluate(() => {
    const entries = [...document.querySelectorAll("#chat .chat-log > .chat-message")].map((row) => {
      const message = game.messages.get(row.dataset.messageId);
      const texts = (selector) => [...row.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
      const shown = {
        html: row.outerHTML.replace(message.id, ""),
        text: texts(".ff-card")[0].replace(/\s+/g, " "),
        faces: texts(".ff-die b").map(Number).filter(Boolean),
        buttons: texts("[data-act]:not(.ff-sentence)"),
        exported: message.export(),
        rolls: message.rolls.map((roll) => [
          roll.constructor.name,
          roll.dice.flatMap(({ results }) => results.map(({ result }) => result)),
        ]),
      };
      return [message.id, shown];
    });
    return Object.fromEntries(entries);
  });
}

function expectSeen(shown, user, { mode, title, faces, roll }) {
  const where = `${title}, ${mode}, as ${user}`;
  // An owner can always see their own trial.
  const readers = READERS[!roll && mode === "blind" ? "gm" : mode];
  if (readers.includes(user)) {
    expect.soft(shown, where).toMatchObject({ faces, rolls: roll ? [[roll, faces]] : [] });
    expect.soft(shown.text, where).toContain(title);
    if (user === "Player 2") expect.soft(shown.buttons.join(), where).toMatch(/^(Re-tell.*Blot-out 2 Portents)?$/);
  } else if (roll) {
    const price = { "Player 1": "1 Portent", "Player 2": "2 Portents" }[user];
    const portents = price ? ` Re-tell ${price} Blot-out ${price}` : "";
    expect.soft(shown.text, where).toBe(roll === "LotsRoll" ? `A hidden casting of Lots${portents}` : "A hidden roll");
    expect.soft(shown.html + shown.exported, where).not.toMatch(SECRETS);
    expect.soft(shown.exported.replace(/^.*\n/, ""), where).not.toMatch(/\d/);
  } else expect.soft(shown, where).toBeUndefined();
}

test("each procedure in each visibility reaches its readers and nobody else, after a reload too @both", async ({
  table,
}) => {
  test.slow();
  const { wren } = await createCast(table);
  const pages = await join(table, ...USERS);
  const [roller, other] = pages;
  const sheet = await openSheet(roller, wren);
  const posted = [];
  for (const mode of Object.keys(READERS)) {
    await setChatMode(roller, mode);
    for (const rolled of ROLLS) {
      if (rolled.roll) await quickRoll(sheet, rolled.title, ...rolled.faces);
      else await post(roller, "roll.grit", { actor: wren, task: rolled.title });
      const id = await lastId(table);
      if (!rolled.roll) await pressToRoll(card(roller, id), "Roll the Starting Challenge", ...rolled.faces);
      posted.push({ ...rolled, mode, id });
    }
  }
  await table.settle();

  const stored = table.stored("ChatMessage");
  expect(stored.map(({ content }) => content)).toEqual(posted.map(({ content }) => `<p>${content}</p>`));
  expect(stored.map(({ flavor, speaker }) => [flavor, speaker.alias])).toEqual(posted.map(() => ["", "Wren"]));
  // Foundry sounds each of the twelve roll messages for everyone. Only one Adversity Die was public.
  expect(await sounds(other)).toHaveLength(13);
  await expect((await openSheet(other, wren)).getByText("Salt flats")).toHaveCount(1);

  for (const [index, page] of pages.entries()) {
    const live = await readLog(page);
    await table.reload(page);
    for (const log of [live, await readLog(page)]) {
      for (const one of posted) expectSeen(log[one.id], USERS[index], one);
    }
    expect(await sounds(page)).toEqual([]);
  }
});

test("speaking in character is public, and a module's own chat mode stops the roll @both", async ({ table }) => {
  const { wren } = await createCast(table);
  const player = await table.join("Player 1");
  const sheet = await openSheet(player, wren);
  await setChatMode(player, table.generation === 14 ? "ic" : "public");
  await quickRoll(sheet, "Prowess", 2, 2);
  await table.settle();
  expect(table.stored("ChatMessage")).toMatchObject([{ whisper: [], blind: false }]);

  await player.evaluate(async () => {
    const [key, modes] =
      game.release.generation >= 14 ? ["messageMode", CONFIG.ChatMessage.modes] : ["rollMode", CONFIG.Dice.rollModes];
    modes.party = { label: "Party", icon: "fa-solid fa-users" };
    await game.settings.set("core", key, "party");
  });
  await quickRoll(sheet, "Prowess", 2, 2);
  await expect.poll(() => notifications(player)).toEqual([expect.stringContaining("chat mode “party”")]);
  expect(table.stored("ChatMessage")).toHaveLength(1);
});

test("a hidden casting leaves a stub that can be Portented, unless it is cast with no trace @both", async ({
  table,
}) => {
  const { wren } = await createCast(table, 7);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const traceless = await post(gm, "roll.lots", { visibility: "gm", traceless: true }, [1, 1]);
  await table.settle();
  await expectDice(card(gm, traceless), 1, 1);
  await expect(chatMessage(player)).toHaveCount(0);
  expect(await sounds(player)).toEqual([]);

  const id = await post(gm, "roll.lots", { visibility: "gm" }, [4, 4]);
  await expect(card(player, id)).toHaveText("A hidden casting of Lots Re-tell 3 Portents Blot-out 3 Portents");
  await pressToRoll(card(player, id), /^Re-tell/, 2, 1);
  await expectDice(card(gm, id), 2, 1);
  await expect(card(player, id)).toContainText("Wren Re-told the casting for 3 Portents");
  await press(card(player, id), /^Blot-out/);
  await expect(verdict(card(gm, id))).toHaveText("Blotted out");
  await expect(button(card(player, id), /^Re-tell/)).toHaveCount(0);
  expect(await card(player, id).innerHTML()).not.toMatch(/CRIT|WOE|ff-die/);
  expect(await sounds(player)).toHaveLength(1);
  expect(points(table, wren)).toBe(1);
});

test.describe("with 3D dice", () => {
  test.use({ world: { diceSoNice: true } });

  test("a request has its own audience, and a contest asks when the chat bar is private @both", async ({ table }) => {
    const { wren, ghoul } = await createCast(table);
    const token = await table.createToken(wren);
    const [gm, player, other] = await join(table, "Gamemaster", "Player 1", "Player 2");
    await setChatMode(gm, "self");
    const asked = { actors: [wren], attribute: "Locks", difficulty: 6, conceal: "everything", audience: "asked" };
    const secret = await post(gm, "request", { procedure: "task", ...asked });
    await pressToRoll(card(player, secret), "Roll", 9, 8);
    await expectDice(card(gm, secret), 9, 8);
    await expect(card(player, secret)).toContainText("Rolled. The GM has the result.");
    await table.settle();
    expect(await chatMessage(player, secret).innerHTML()).not.toMatch(/ff-die|Locks|Level|Success/);
    await expect(chatMessage(other)).toHaveCount(0);
    expect(await Promise.all([gm, player, other].map(shownDice))).toEqual([[[9, 8]], [], []]);
    expect(await Promise.all([player, other].map(sounds))).toEqual([[], []]);
    expect(table.stored("ChatMessage")[0].rolls).toEqual([]);

    await target(gm, token);
    await quickRoll(await openSheet(gm, ghoul), "Claws", 4, 3);
    await gm.getByRole("button", { name: "The whole table" }).click();
    const contest = await lastId(table);
    await setChatMode(player, "blind");
    await pressToRoll(card(player, contest), "Roll", ...WRENS_POOL);
    await press(card(player, contest), "Take this pair");
    await expect(verdict(seat(other, contest, 1))).toHaveText("Win");
    await expectDice(seat(player, contest, 0));
    expect(await Promise.all([gm, player, other].map(shownDice))).toEqual([
      [[9, 8], [4, 3], WRENS_POOL],
      [WRENS_POOL],
      [WRENS_POOL],
    ]);
  });
});

test("the GM picks and spends for a blind roller, whose card only a reveal touches @both", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const roll = { actor: wren, attribute: "Force", opposition: 2, effect: "Hooked spear", visibility: "blind" };
  const id = await post(player, "roll.pool", roll, WRENS_POOL);
  await table.settle();
  const [playersTouches, gmsTouches] = [await watch(player, id), await watch(gm, id)];
  await press(card(gm, id), "Take this pair");
  await expect(card(gm, id)).toContainText("Hooked spear, as delivered");
  await table.settle();
  expect(storedMoves(table, id)).toEqual(["roll", "pick"]);
  expect(await gmsTouches()).toBeGreaterThan(0);
  expect(await playersTouches()).toBe(0);

  await press(card(gm, id), "GM's tools", "Reveal everything");
  await expectDice(card(player, id), ...WRENS_POOL);
  await press(card(gm, id), "GM's tools", /^Undo: Gamemaster revealed/);
  await expect(card(player, id)).toHaveText("A hidden roll");
  await expectDice(card(gm, id), ...WRENS_POOL);
});
