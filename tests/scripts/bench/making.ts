import { openSheet } from "../../browser/support/screen.ts";
import { withTable } from "../../browser/support/script.ts";
import { atMost, clickCounter, type Row } from "./measure.ts";

/** With all four games on, from a new character's open sheet until its guide has gone. */
export function makingRows(): Promise<Row[]> {
  return withTable({}, async (table) => {
    const gm = await table.join("Gamemaster");
    const blank = { name: "Wren", type: "character", ownership: { [table.userId("Player 1")]: 3 } };
    const actor = await gm.evaluate(async (data) => (await Actor.create(data)).uuid, blank);
    const player = await table.join("Player 1");
    const sheet = await openSheet(player, actor);
    const clicks = await clickCounter(player);
    // The second is offered only once every step is done.
    for (const name of ["Suggest the rest", "Start playing"]) await sheet.getByRole("button", { name }).click();
    await sheet.getByRole("button", { name: /^Prowess [1-5]/ }).waitFor();
    return [atMost("Clicks, blank sheet to playable character", await clicks(), 5)];
  });
}
