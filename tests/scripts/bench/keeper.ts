import { withTable } from "../../browser/support/script.ts";
import { timeMove } from "./in-page.ts";
import { atMost, type Row } from "./measure.ts";
import { call, createCharacter } from "./samples.ts";

/** Each way, and long enough that all the work of a move is less than one round trip. */
const DELAY = 200;

async function timeUntilTold([id, act]: string[]) {
  const start = performance.now();
  document.querySelector(`#chat [data-message-id="${id}"] [data-act="${act}"]`).click();
  while (!sandbox.notifications.length) await new Promise((resolve) => setTimeout(resolve, 10));
  return performance.now() - start;
}

export function keeperRows(): Promise<Row[]> {
  return withTable({}, async (table) => {
    const party = [];
    for (let count = 0; count < 30; count++) party.push(await createCharacter(table, `Hero ${count}`, 3));
    const actor = await createCharacter(table, "Wren", 3, { owner: "Player 2" });
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 2")];

    await gm.locator(".ff-open-party").dispatchEvent("click");
    table.writes.length = 0;
    await gm.locator("#fourfold-party [data-action=award]").click();
    await table.settle();
    const awards = table.writes.splice(0);
    if (awards.flatMap(({ data }) => data).length <= party.length) throw new Error("The party was not awarded.");

    const asked = await call(gm, ["request"], { procedure: "lots", actors: [actor] });
    const own = await call(player, ["roll", "lots"], { actor });
    await table.settle();
    const trips = async (act: string) => {
      for (const user of ["Gamemaster", "Player 2"]) table.delay(user, DELAY);
      const time = await player.evaluate(timeMove, [asked, act]);
      for (const user of ["Gamemaster", "Player 2"]) table.delay(user, 0);
      await table.settle();
      return Math.floor(time / (2 * DELAY));
    };
    const [plain, paid] = [await trips("0:roll"), await trips("0:retell")];

    const wake = await table.freeze(gm);
    const passedOver = await player.evaluate(timeMove, [own, "0:retell"]);
    await player.evaluate(() => (sandbox.notifications.length = 0));
    const named = await player.evaluate(timeUntilTold, [asked, "0:retell"]);
    await wake();
    return [
      atMost("Writes, an award to 31 characters", awards.length, 1),
      atMost("Round trips, a move", plain, 2),
      atMost("Round trips, a paid move", paid, 3),
      atMost("Milliseconds until a silent keeper is passed over", Math.round(passedOver), 3000),
      atMost("Milliseconds until a silent keeper is named", Math.round(named), 3000),
    ];
  });
}
