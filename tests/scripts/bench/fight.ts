/** The clicks that a fight takes, played in the browser with the sample characters and NPCs. */
import type { Locator, Page } from "@playwright/test";
import { chatMessage, forceDice, openSheet, select, target } from "../../browser/support/screen.ts";
import { withTable } from "../../browser/support/script.ts";
import type { Table } from "../../browser/support/table.ts";
import { atMost, clickCounter, type Row } from "./measure.ts";

const ROUNDS = 5;
export const PARTY = { Bryn: "Strike", Pell: "Long Shot", Tock: "Grapple" };
/** `outAt` is enough Harm for the fight to reach its fifth round. */
export const GAMES = {
  pool: { title: "FOCUS/BURDEN", toLand: 2, outAt: 12, perAttack: 2.6 },
  lots: { title: "Cast Lots", toLand: 1, outAt: 6, perAttack: 2 },
  task: { title: "Tasks", toLand: 1, outAt: 8, perAttack: 1.5 },
};
export const FOES = ["Ghoul (1)", "Ghoul (2)", "Ghoul (3)", "Hired Blade"];
const LAPTOP = { viewport: { width: 1366, height: 768 } };

export const button = (within: Page | Locator, name: string | RegExp) => within.getByRole("button", { name }).first();

export const rollEffect = (sheet: Locator, name: string) =>
  sheet.locator("[data-action=rollItem]", { hasText: name }).click({ modifiers: ["Shift"] });

export function tokenOf(page: Page, wanted: string) {
  return page.evaluate((name) => ({ id: canvas.scene.tokens.getName(name).id }), wanted);
}

/** The same dice on every run. */
function seedDice(page: Page, seed: number) {
  return page.evaluate((state) => {
    CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }, seed);
}

/** A GM with the panel open, and three players with their sheets open. */
export async function sitDown(table: Table, harm: number | null = null) {
  await table.createUser("Player 3");
  const gm = await table.join("Gamemaster");
  const owners = Object.keys(PARTY).map((name, index) => [name, table.userId(`Player ${index + 1}`)]);
  await gm.evaluate(
    async ([seated, foes, outAt]) => {
      for (const actor of game.actors.filter(({ type }) => type === "character")) {
        const owner = seated.find(([name]) => actor.name.startsWith(name))?.[1];
        const ownership = Object.fromEntries(seated.map(([, id]) => [id, id === owner ? 3 : 0]));
        await actor.update({ ownership, system: { retired: !owner } });
        if (owner) await game.users.get(owner).update({ character: actor.id });
      }
      const staying = [...seated.map(([name]) => name), ...foes];
      for (const token of canvas.scene.tokens.contents)
        await (staying.includes(token.name) ? token.update({ hidden: false }) : token.delete());
      for (const name of foes) await canvas.scene.tokens.getName(name).actor.update({ system: { outAt } });
    },
    [owners, FOES, harm],
  );
  await gm.keyboard.press("Shift+P");
  const players = [];
  for (const [index, name] of Object.keys(PARTY).entries()) {
    const page = await table.join(`Player ${index + 1}`);
    await seedDice(page, 7919 * (index + 1));
    players.push({ name, page, sheet: await openSheet(page, await page.evaluate(() => game.user.character.uuid)) });
  }
  await seedDice(gm, 104_729);
  const panel = gm.locator("#fourfold-party");
  const row = (name: string) => panel.locator(".ff-combatant", { has: gm.locator(".ff-name", { hasText: name }) });
  return { gm, panel, row, players };
}

/** Each takes what the card suggests, the player first, until it waits for nobody. Returns the GM's clicks. */
export async function finishCard(table: Table, player: Page, gm: Page) {
  let byGM = 0;
  for (let step = 0; step < 10; step++) {
    await table.settle();
    if (!(await gm.locator("#fourfold-party .ff-call").count())) return byGM;
    const own = chatMessage(player).locator(".ff-primary:visible");
    const isOwn = (await own.count()) > 0;
    await (isOwn ? own : chatMessage(gm).locator(".ff-primary:visible")).first().click();
    byGM += Number(!isOwn);
  }
  throw new Error("A card is still waiting.");
}

export const isOut = (row: Locator) => row.evaluate(({ classList }) => classList.contains("ff-defeated"));

export function inGame(game: string, play: (table: Table) => Promise<Row[]>): Promise<Row[]> {
  const settings = { pool: game === "pool", lots: game === "lots", task: game === "task" };
  return withTable({ party: true, settings, context: LAPTOP }, play);
}

async function firstBlowRows(table: Table, { title, toLand }, faces: number[]): Promise<Row[]> {
  const { gm, row, players } = await sitDown(table);
  const [{ page, sheet }] = players;
  const counters = await Promise.all([page, gm].map(clickCounter));
  await target(page, await tokenOf(page, FOES[0]));
  await forceDice(page, ...faces);
  await rollEffect(sheet, PARTY.Bryn);
  await finishCard(table, page, gm);
  await row(FOES[0]).locator(".ff-totals").waitFor();
  const [byPlayer, byGM] = await Promise.all(counters.map((count) => count()));
  return [atMost(`Clicks, attack until its wound lands, ${title}`, byPlayer + byGM, toLand)];
}

/** Each NPC keeps to one character. Ending the fight has a budget of its own. */
async function wholeFightRows(table: Table, { title, outAt, perAttack }): Promise<Row[]> {
  const { gm, panel, row, players } = await sitDown(table, outAt);
  const counters = await Promise.all([gm, ...players.map(({ page }) => page)].map(clickCounter));
  let standing = FOES;
  let [round, attacks, onCards] = [0, 0, 0];
  const settleAttack = async (player: Page) => {
    onCards += await finishCard(table, player, gm);
    if (table.stored("ChatMessage").length !== ++attacks) throw new Error(`Attack ${attacks} made no card.`);
    const out = await Promise.all(standing.map((foe) => isOut(row(foe))));
    standing = standing.filter((_, index) => !out[index]);
  };
  await button(panel, "Count rounds").click();
  while (round < ROUNDS && standing.length) {
    if (++round > 1) await button(panel, "Next round").click();
    for (const [index, { name, page, sheet }] of players.entries()) {
      const foe = standing[index % standing.length];
      if (!foe) break;
      // A player targets on the map, with a key.
      await target(page, await tokenOf(page, foe));
      await rollEffect(sheet, PARTY[name]);
      await settleAttack(page);
    }
    for (const [index, foe] of FOES.entries()) {
      if (!standing.includes(foe)) continue;
      const { name, page } = players[index % players.length];
      const attack = row(foe).locator(".ff-attacks button").first();
      if (!(await attack.innerText()).includes(name)) await button(row(name), /^Target /).click();
      await attack.filter({ hasText: name }).click();
      await settleAttack(page);
    }
  }
  const [byGM, ...byPlayers] = await Promise.all(counters.map((count) => count()));
  await button(panel, "End the fight").click();
  await button(gm.locator(".ff-dialog"), /^End the fight/).click();
  await button(panel, "Count rounds").waitFor();
  const each = byPlayers.reduce((total, clicks) => total + clicks, byGM) / attacks;
  const outcome = `${round} rounds, ${attacks} attacks, ${FOES.length - standing.length} NPCs out`;
  return [
    {
      what: `Clicks, three against four, ${title}`,
      measured: `GM ${byGM}, players ${byPlayers.join(" + ")}: ${outcome}`,
    },
    atMost("Clicks, everyone's for each attack", Math.ceil(each * 100) / 100, perAttack),
    atMost("Clicks, the GM's on cards", onCards, 0),
  ];
}

function gmRows(): Promise<Row[]> {
  return withTable({ party: true, context: LAPTOP }, async (table) => {
    const { gm, row } = await sitDown(table);
    const gmClicks = await clickCounter(gm);
    const rows = [];
    const gmRow = async (what: string, budget: number, act: () => Promise<unknown>) => {
      const before = table.stored("ChatMessage").length;
      await act();
      await table.settle();
      if (table.stored("ChatMessage").length !== before + 1) throw new Error(`${what}: no card was posted.`);
      rows.push(atMost(`Clicks, ${what}`, await gmClicks(), budget));
    };
    await target(gm, await tokenOf(gm, "Bryn"));
    for (const attack of ["Rending Claws", "Cold Bite"])
      await gmRow(`an NPC's attack with ${attack}`, 1, () =>
        button(row(FOES[1]).locator(".ff-attacks"), attack).click(),
      );

    const text = { content: "<p>[[/task Locks 4, -2 Darkness, stress]]</p>" };
    const pages = [{ _id: "page000000000000", name: "Gate", type: "text", text }];
    const [journal] = await table.seed("JournalEntry", [{ name: "Prep", pages }]);
    const prep = await openSheet(gm, `JournalEntry.${journal}`);
    await select(gm);
    await gmRow("a prepared request, situation and all", 1, () => button(prep, "Send at once").click());
    await gm.evaluate(async (id) => (await game.journal.get(id).sheet.close()).id, journal);
    await gmRow("a repeat of the last request", 2, async () => {
      await button(gm.locator("#fourfold-party"), "Ask for a roll").click();
      await button(gm.locator(".ff-dialog"), /^Repeat/).click();
    });
    return rows;
  });
}

export async function fightRows(): Promise<Row[]> {
  const rows = await gmRows();
  const hits = { pool: [6, 5, 1, 1, 1, 6, 6], lots: [2, 2], task: [5, 6] };
  for (const [game, budgets] of Object.entries(GAMES)) {
    rows.push(...(await inGame(game, (table) => firstBlowRows(table, budgets, hits[game]))));
    rows.push(...(await inGame(game, (table) => wholeFightRows(table, budgets))));
  }
  return rows;
}
