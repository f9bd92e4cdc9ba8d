import { card, createCast, join, lastId, post, press, pressToRoll, seat } from "./cards/support.ts";
import { dialog, lastCard } from "./support/dialogs.ts";
import { accessibilityFaults, expect, forceDice, notifications, say, test } from "./support/index.ts";

const BURIED = { name: "Buried", features: [{ name: "Harm", rank: 2 }], modifier: -1 };

async function conditionsOf(table, name) {
  await table.settle();
  const { effects = [] } = table.stored("Actor").find((actor) => actor.name === name);
  return effects.map((effect) => ({
    name: effect.name,
    features: effect.system.features,
    modifier: effect.system.modifier,
  }));
}

test("stakes and a choice go from the dialog to a link, Repeat, and whoever fails", async ({ table }) => {
  await createCast(table);
  for (const name of ["Bryn", "Ilse"]) await table.createActor({ name, owners: ["Player 2"] });
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await gm.setViewportSize({ width: 1280, height: 720 });
  await gm.keyboard.press("Shift+H");
  const asking = dialog(gm);
  await asking.getByRole("radio", { name: "Task" }).check();
  await asking.getByLabel("Attribute").selectOption("Athletics");
  await asking.getByLabel("Or they may roll").selectOption("Locks");
  await asking.getByLabel("Task Level").selectOption("4");
  await asking.getByLabel("Features").fill("Harm 2");
  await asking.getByLabel("Modifier", { exact: true }).fill("−1");
  await press(asking, "Send the request");
  await expect(asking).toContainText("Name the condition.");
  await asking.getByLabel("Condition", { exact: true }).fill("Buried");
  for (const size of ["−2", "+1", "+2"]) await press(asking, size);
  await asking.locator(".ff-request-preview").evaluate((preview) => preview.scrollIntoView(false));
  for (const row of await asking.locator("[data-key=actors] .ff-tick").all())
    await expect(row).toBeInViewport({ ratio: 1 });
  for (const size of (await asking.getByLabel("Size").all()).toReversed()) await size.selectOption("");
  expect(await accessibilityFaults(asking)).toEqual([]);
  await press(asking, "Copy as link", "Send the request");
  const asked = await lastCard(table);
  expect(asked).toMatchObject({ stakes: BURIED, offered: ["Athletics", "Locks"], conceal: "difficulty" });
  expect(asked.seats.map(({ attribute }) => attribute)).toEqual(["Athletics", "Athletics", "Athletics", "Locks"]);
  const command = '/task Athletics or Locks 4, stakes "Buried: Harm 2, -1"';
  expect((await notifications(gm)).join()).toContain(`[[${command}]]`);
  await gm.keyboard.press("Shift+H");
  await press(dialog(gm), /^Repeat/);
  expect(await lastCard(table)).toEqual(asked);

  await say(gm, command);
  expect(await lastCard(table)).toEqual(asked);

  const id = await lastId(table);
  await expect(card(player, id)).not.toContainText("Buried");
  await expect(card(gm, id)).toContainText("On a failure, concealed: Buried (Harm 2, −1 to rolls)");
  await pressToRoll(seat(player, id, 3), "Roll Athletics", 5, 6);
  expect(await conditionsOf(table, "Wren")).toEqual([BURIED]);
  await press(card(gm, id), "GM's tools");
  await press(seat(gm, id, 3), /^Undo/);
  expect(await conditionsOf(table, "Wren")).toEqual([]);
});

test("stakes land from a Test of Grit, and from a player's own roll of a link", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await post(gm, "request", { procedure: "grit", actors: [wren], title: "Dig", stakes: BURIED });
  await press(card(player, await lastId(table)), "Begin the Test");
  const trial = card(player, await lastId(table));
  await pressToRoll(trial, /Challenge/, 6);
  await pressToRoll(trial, /Challenge/, 6);
  expect(await conditionsOf(table, "Wren")).toEqual([BURIED]);

  await forceDice(player, 5, 6);
  await say(player, "/task Athletics or Locks Legendary, stakes Stung");
  expect((await lastCard(table)).seats).toMatchObject([{ attribute: "Locks" }]);
  expect(await conditionsOf(table, "Wren")).toEqual([BURIED, { name: "Stung", features: [], modifier: 0 }]);
});
