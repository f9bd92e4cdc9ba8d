import { createWren } from "./support/dialogs.ts";
import { chatMessage, expect, forceDice, test } from "./support/index.ts";

test("forced colours leave the words on a card's main button visible", async ({ table }) => {
  const actor = await createWren(table);
  const player = await table.join("Player 1");
  await forceDice(player, 4, 2);
  await player.evaluate(async (actor) => (await game.system.api.roll.lots({ actor })).id, actor);
  const button = chatMessage(player).getByRole("button", { name: "Write the WEAL" });
  for (const colorScheme of ["light", "dark"]) {
    await player.emulateMedia({ forcedColors: "active", colorScheme });
    const erased = await button.screenshot({ style: ".ff-primary > * { visibility: hidden }" });
    expect((await button.screenshot()).equals(erased), `the button is blank in ${colorScheme}`).toBe(false);
  }
});
