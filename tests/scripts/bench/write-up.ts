/** The words in which a write-up tells thirty attacks, three against four, in each game. */
import { target } from "../../browser/support/screen.ts";
import type { Table } from "../../browser/support/table.ts";
import { button, finishCard, FOES, GAMES, inGame, isOut, PARTY, rollEffect, sitDown, tokenOf } from "./fight.ts";
import { atMost, type Row } from "./measure.ts";

const ATTACKS = 30;

/** The sides take turns. The page is counted whole, with the conditions that are left once the fight has been ended. */
async function wordRows(table: Table, { title, outAt }): Promise<Row[]> {
  const { gm, panel, row, players } = await sitDown(table, outAt);
  await button(panel, "Count rounds").click();
  for (let attack = 0; attack < ATTACKS; attack++) {
    const out = await Promise.all(FOES.map((foe) => isOut(row(foe))));
    const standing = FOES.filter((_, index) => !out[index]);
    const { name, page, sheet } = players[Math.floor(attack / 2) % players.length];
    if (attack % 2) {
      await button(row(name), /^Target /).click();
      await row(standing.at(-1)).locator(".ff-attacks button").first().click();
    } else {
      await target(page, await tokenOf(page, standing[0]));
      await rollEffect(sheet, PARTY[name]);
    }
    await finishCard(table, page, gm);
  }
  if (table.stored("ChatMessage").length !== ATTACKS) throw new Error("An attack made no card.");
  await button(panel, "End the fight").click();
  await button(gm.locator(".ff-dialog"), /^End the fight/).click();
  await table.settle();
  await button(panel, "Write up the evening").click();
  const text = await gm.locator(".journal-page-content").innerText();
  return [atMost(`Words, a write-up of thirty attacks, ${title}`, text.trim().split(/\s+/).length, 80)];
}

export async function writeUpRows(): Promise<Row[]> {
  const rows = [];
  for (const [game, sizes] of Object.entries(GAMES))
    rows.push(...(await inGame(game, (table) => wordRows(table, sizes))));
  return rows;
}
