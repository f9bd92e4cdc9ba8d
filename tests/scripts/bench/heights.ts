import type { Page } from "@playwright/test";
import { chatMessage, forceDice } from "../../browser/support/screen.ts";
import { withTable } from "../../browser/support/script.ts";
import { atMost, type Row } from "./measure.ts";

const PARTY = ["Bryn", "Ilse", "Pell", "Tock"];

/** Plays the ready characters' cards, and measures each message in the chat log, for a player and for the GM. */
export function heightRows(): Promise<Row[]> {
  return withTable({ party: true }, async (table) => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const tallest = { finished: 0, open: 0, group: 0 };

    async function measure(kind: keyof typeof tallest) {
      await table.settle();
      for (const page of [gm, player])
        tallest[kind] = Math.max(tallest[kind], Math.round((await chatMessage(page).boundingBox()).height));
    }

    /** Actors are given by the start of their tokens' names. */
    async function post(page: Page, call: string, options: object, ...faces: number[]) {
      await forceDice(page, ...faces);
      await page.evaluate(
        async ([path, given]) => {
          const find = (name) => game.scenes.current.tokens.find((token) => token.name.startsWith(name)).actor;
          for (const key of ["actor", "opposition", "difficulty"])
            if (typeof given[key] === "string") given[key] = find(given[key]);
          if (given.actors) given.actors = given.actors.map(find);
          await foundry.utils.getProperty(game.system.api, path)(given);
        },
        [call, options],
      );
      await table.settle();
    }

    async function press(page: Page, action: string, ...faces: number[]) {
      await forceDice(page, ...faces);
      await chatMessage(page).locator(`[data-act="${action}"]`).click();
      await table.settle();
    }

    const strike = { actor: "Bryn", attribute: "Force", effect: "Strike", focus: 6, burden: 6 };
    const twelve = [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6];
    for (const opposition of ["Ghoul", 2, undefined]) {
      await post(player, "roll.pool", { ...strike, opposition }, ...twelve, 3, 2, 2, 2);
      await measure("open");
      await press(player, "0:pickOnly");
      await measure("open");
      await press(player, "0:spend");
      // Dice that were given away leave the GM a step.
      await measure((await chatMessage(player).locator(".ff-waiting").count()) ? "open" : "finished");
    }
    for (const faces of [
      [3, 3],
      [2, 1],
      [4, 4],
      [1, 1],
      [4, 1],
    ]) {
      await post(player, "roll.lots", { actor: "Bryn", attribute: "Prowess", difficulty: "Ghoul" }, ...faces);
      await measure("finished");
    }
    for (const faces of [
      [8, 6],
      [10, 10],
    ]) {
      await post(player, "roll.task", { actor: "Bryn", attribute: "Athletics", level: 1 }, ...faces);
      await measure("finished");
    }
    await post(player, "roll.grit", { actor: "Bryn", task: "Ring the bell until dawn" });
    await measure("open");
    await press(player, "0:face", 6);
    await press(player, "0:face", 6);
    await measure("finished");
    await post(gm, "request", { procedure: "lots", actors: PARTY, attribute: "Subterfuge", difficulty: 3 });
    for (const [seat, faces] of [
      [4, 2],
      [2, 3],
      [1, 1],
      [3, 1],
    ].entries())
      await press(gm, `${seat}:roll`, ...faces);
    await measure("group");
    return [
      atMost("Height in px, finished roll or contest", tallest.finished, 130),
      atMost("Height in px, finished group of four", tallest.group, 70 + 30 * PARTY.length),
      atMost("Height in px, step that is still open", tallest.open, 480),
    ];
  });
}
