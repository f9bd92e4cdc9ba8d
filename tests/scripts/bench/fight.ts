/** The clicks that a fight takes, played in the browser with the sample characters and NPCs. */
import type { Locator, Page } from "@playwright/test";
import { chatMessage, forceDice, openSheet, select, target } from "../../browser/support/screen.ts";
import { withTable } from "../../browser/support/script.ts";
import type { Table } from "../../browser/support/table.ts";
import { atMost, clickCounter, type Row } from "./measure.ts";

const ROUNDS = 5;
const PARTY = { Bryn: "Strike", Pell: "Long Shot", Tock: "Grapple" };
const FOES = ["Ghoul (1)", "Ghoul (2)", "Ghoul (3)", "Hired Blade"];
const LAPTOP = { viewport: { width: 1366, height: 768 } };

const button = (within: Page | Locator, name: string | RegExp) => within.getByRole("button", { name }).first();

function tokenOf(page: Page, wanted: string) {
  return page.evaluate((name) => ({ id: canvas.scene.tokens.getName(name).id }), wanted);
}

/** The same dice on every run. */
function seedDice(page: Page, seed: number) {
  return page.evaluate((state) => {
    CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }, seed);
}

/** A GM with the panel open, and three players with their sheets open. */
async function sitDown(table: Table) {
  await table.createUser("Player 3");
  const gm = await table.join("Gamemaster");
  const owners = Object.keys(PARTY).map((name, index) => [name, table.userId(`Player ${index + 1}`)]);
  await gm.evaluate(
    async ([seated, foes]) => {
      for (const actor of game.actors.filter(({ type }) => type === "character")) {
        const owner = seated.find(([name]) => actor.name.startsWith(name))?.[1];
        const ownership = Object.fromEntries(seated.map(([, id]) => [id, id === owner ? 3 : 0]));
        await actor.update({ ownership, system: { retired: !owner } });
        if (owner) await game.users.get(owner).update({ character: actor.id });
      }
      const staying = [...seated.map(([name]) => name), ...foes];
      for (const token of canvas.scene.tokens.contents)
        await (staying.includes(token.name) ? token.update({ hidden: false }) : token.delete());
    },
    [owners, FOES],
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

/** Each takes what the card suggests, the player first, until it waits for nobody. */
async function finishCard(table: Table, player: Page, gm: Page) {
  for (let step = 0; step < 10; step++) {
    await table.settle();
    if (!(await gm.locator("#fourfold-party .ff-call").count())) return;
    const own = chatMessage(player).locator(".ff-primary:visible");
    await ((await own.count()) ? own : chatMessage(gm).locator(".ff-primary:visible")).first().click();
  }
  throw new Error("A card is still waiting.");
}

/** A hit by Cast Lots has no Effect, so the GM keeps it by hand. */
async function keepHit(table: Table, gm: Page) {
  const keep = button(chatMessage(gm), /^Keep on (?!a token)/);
  if (await keep.count()) await keep.click();
  await table.settle();
}

/** Harm 6 in all, or two hits, which makes a fight of about five rounds. The GM reads it off the panel. */
async function isBeaten(row: Locator) {
  const conditions = await row.locator(".ff-conditions").innerText();
  return Number(/Harm (\d+)/.exec(conditions)?.[1]) >= 6 || conditions.includes("Hit ×2");
}

function fightRow(game: "pool" | "lots", title: string): Promise<Row> {
  const settings = { pool: game === "pool", lots: game === "lots", task: false };
  return withTable({ party: true, settings, context: LAPTOP }, async (table) => {
    const { gm, panel, row, players } = await sitDown(table);
    const counters = await Promise.all([gm, ...players.map(({ page }) => page)].map(clickCounter));
    const standing = [...FOES];
    let attacks = 0;
    const settleAttack = async (player: Page) => {
      attacks++;
      await finishCard(table, player, gm);
      await keepHit(table, gm);
    };
    await button(panel, "Count rounds").click();
    let round = 0;
    while (round < ROUNDS && standing.length) {
      if (++round > 1) await button(panel, "Next round").click();
      for (const [index, { name, page, sheet }] of players.entries()) {
        const foe = standing[index % standing.length];
        if (!foe) break;
        // A player targets on the map, with a key.
        await target(page, await tokenOf(page, foe));
        await button(sheet, game === "pool" ? PARTY[name] : "Prowess").click({ modifiers: ["Shift"] });
        await settleAttack(page);
        if (!(await isBeaten(row(foe)))) continue;
        await button(panel, `${foe} is out of the fight`).click();
        standing.splice(standing.indexOf(foe), 1);
      }
      for (const [index, foe] of standing.entries()) {
        const { name, page } = players[(index + round) % players.length];
        const aim = button(row(name), /^Target /);
        if ((await aim.getAttribute("aria-pressed")) === "false") await aim.click();
        await row(foe).locator(".ff-attacks button").first().click();
        await settleAttack(page);
      }
    }
    const [byGM, ...byPlayers] = await Promise.all(counters.map((count) => count()));
    const outcome = `${round} rounds, ${attacks} attacks, ${FOES.length - standing.length} NPCs out`;
    return {
      what: `Clicks, three against four, ${title}`,
      measured: `GM ${byGM}, players ${byPlayers.join(" + ")}: ${outcome}`,
    };
  });
}

function budgetRows(): Promise<Row[]> {
  return withTable({ party: true, context: LAPTOP }, async (table) => {
    const { gm, row, players } = await sitDown(table);
    const [{ page, sheet }] = players;
    const [playerClicks, gmClicks] = await Promise.all([page, gm].map(clickCounter));
    await target(page, await tokenOf(page, FOES[0]));
    await forceDice(page, 6, 5, 1, 1, 1, 6, 6);
    await button(sheet, PARTY.Bryn).click({ modifiers: ["Shift"] });
    await table.settle();
    for (let step = 0; step < 5 && !(await row(FOES[0]).locator(".ff-totals").count()); step++) {
      await chatMessage(page).locator(".ff-primary:visible").first().click();
      await table.settle();
    }
    await row(FOES[0]).locator(".ff-totals").waitFor();
    const rows = [
      atMost("Clicks, attack until its condition is on the token", (await playerClicks()) + (await gmClicks()), 3),
    ];

    const gmRow = async (what: string, budget: number, act: () => Promise<unknown>) => {
      const before = table.stored("ChatMessage").length;
      await act();
      await table.settle();
      if (table.stored("ChatMessage").length !== before + 1) throw new Error(`${what}: no card was posted.`);
      rows.push(atMost(`Clicks, ${what}`, await gmClicks(), budget));
    };
    await target(gm, await tokenOf(gm, "Bryn"));
    for (const attack of ["Rending Claws", "Prowess", "Athletics"])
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
  return [...(await budgetRows()), await fightRow("pool", "FOCUS/BURDEN"), await fightRow("lots", "Cast Lots")];
}
