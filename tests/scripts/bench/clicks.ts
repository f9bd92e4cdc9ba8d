import { chatMessage, forceDice, openSheet } from "../../browser/support/screen.ts";
import { withTable } from "../../browser/support/script.ts";
import { createCharacter } from "./samples.ts";
import { atMost, clickCounter, type Row } from "./measure.ts";

/** Counts the clicks that the page receives and the writes that the server does. */
export function clickRows(): Promise<Row[]> {
  return withTable({}, async (table) => {
    const actor = await createCharacter(table, "Wren", 8);
    await table.join("Gamemaster");
    const player = await table.join("Player 1");
    const sheet = await openSheet(player, actor);
    const clicks = await clickCounter(player);

    /** Rolls, then presses the first button on the card with each of these names. */
    async function play(name: string, dialog: boolean, ...buttons: RegExp[]) {
      table.writes.length = 0;
      await sheet.getByRole("button", { name }).click({ modifiers: dialog ? [] : ["Shift"] });
      if (dialog) await player.locator(".ff-dialog .ff-primary").click();
      await table.settle();
      const rollWrites = table.writes.splice(0).length;
      const rolled = table.stored("ChatMessage").at(-1)?.system.setup.seats[0].attribute;
      if (!rollWrites || rolled !== name) throw new Error(`${name} was not rolled.`);
      for (const button of buttons) await chatMessage(player).getByRole("button", { name: button }).click();
      await table.settle();
      return { clicks: await clicks(), rollWrites, moveWrites: table.writes.length };
    }

    async function wholeTest(dialog: boolean) {
      await forceDice(player, 2, 4, 6, 1, 5);
      return play("Force", dialog, /Take this pair/);
    }

    const quick = await play("Locks", false);
    const asked = await play("Locks", true);
    const whole = await wholeTest(false);
    return [
      atMost("Clicks, open sheet to posted roll", quick.clicks, 1),
      atMost("Clicks, the same with the dialog", asked.clicks, 2),
      atMost("Clicks, whole FOCUS/BURDEN Test", whole.clicks, 2),
      atMost("Clicks, the same with the dialog", (await wholeTest(true)).clicks, 3),
      atMost("Writes, plain roll", quick.rollWrites, 1),
      atMost("Writes, move that changes the card", whole.moveWrites, 1),
      atMost("Writes, move that changes card and ledger", (await play("Prowess", false, /Re-tell/)).moveWrites, 2),
    ];
  });
}
