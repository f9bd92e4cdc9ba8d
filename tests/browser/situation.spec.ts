import { dialog, lastCard } from "./support/dialogs.ts";
import { accessibilityFaults, expect, notifications, openSheet, say, target, test } from "./support/index.ts";
import {
  card,
  createCast,
  expectDice,
  join,
  lastId,
  post,
  press,
  pressToRoll,
  quickRoll,
  seat,
} from "./cards/support.ts";

const afflict = (page, uuid, name, modifier) =>
  page.evaluate(
    ([actor, data]) => fromUuidSync(actor).createEmbeddedDocuments("ActiveEffect", [data]).then(Boolean),
    [uuid, { type: "condition", name, system: { modifier } }],
  );

test("the GM states a situation, copies and repeats it, and a player's conditions join it @both", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await gm.keyboard.press("Shift+H");
  const asking = dialog(gm);
  await asking.getByRole("radio", { name: "Task" }).check();
  await asking.getByLabel("Attribute").selectOption("Athletics");
  await asking.getByLabel("Task Level").selectOption("3");
  await asking.getByLabel("Under stress").check();
  await press(asking, "−2");
  await gm.keyboard.type("Darkness");
  const copied = [];
  await gm.exposeFunction("copied", (text) => copied.push(text));
  await gm.evaluate(() => addEventListener("copy", (event) => window.copied(event.clipboardData.getData("text"))));
  await press(asking, "Copy as link");
  await expect.poll(() => copied.join()).toMatch(/^\[\[\/task Athletics (?=.*2 Darkness)(?=.*stress)/);
  await press(asking, "+1");
  await gm.keyboard.type("Rope");
  await asking.getByLabel("For", { exact: true }).last().selectOption("Wren");
  expect(await accessibilityFaults(asking)).toEqual([]);
  await press(asking, "Send the request");
  const asked = await lastCard(table);
  expect(asked).toMatchObject({
    circumstances: [
      { name: "Darkness", value: -2, seat: null },
      { name: "Rope", value: 1, seat: 1 },
    ],
    details: { denied: ["stress"] },
  });
  await gm.keyboard.press("Shift+H");
  await press(dialog(gm), "Repeat: Athletics");
  expect(await lastCard(table)).toEqual(asked);
  expect(table.stored("ChatMessage")).toHaveLength(2);

  const own = seat(player, await lastId(table), 1);
  await afflict(gm, wren, "Limping", -3);
  await expect(own).toContainText("Limping −3");
  await press(own, "Options…");
  await expect(dialog(player).getByRole("checkbox", { name: /Darkness/ })).toHaveCount(0);
  await expect(dialog(player).getByLabel("Under undue stress")).toBeDisabled();
  await dialog(player).getByLabel("Limping").uncheck();
  await pressToRoll(dialog(player), "Roll", 5, 6);
  await expect(own).toContainText("Success");
  await expect(own).not.toContainText("Limping");

  const sheet = await openSheet(player, wren);
  await press(sheet, /^Prowess/);
  await dialog(player).getByLabel("Difficulty").fill("1");
  await expect(dialog(player).locator(".ff-chances dd").first()).toHaveText("88%");
  await dialog(player)
    .getByRole("checkbox", { name: /Darkness/ })
    .check();
  await expect(dialog(player).locator(".ff-chances dd").first()).toHaveText("6%");
  await pressToRoll(dialog(player), "Cast Lots", 2, 2);
  await expect(card(gm, await lastId(table))).toContainText(/Limping −3\s*Darkness −2/);

  const order = { procedure: "task", actors: [wren], attribute: "Athletics", difficulty: 2, audience: "asked" };
  await post(gm, "request", order);
  const whispered = await lastCard(table);
  await press(card(gm, await lastId(table)), "GM's tools", "Reveal everything");
  expect((await lastCard(table)).whisper).toEqual([]);
  await gm.keyboard.press("Shift+H");
  await press(dialog(gm), "Repeat: Athletics");
  expect(await lastCard(table)).toEqual(whispered);

  // As Foundry's own menu reveals it.
  await gm.evaluate(async () => (await game.messages.contents.at(-1).update({ whisper: [], blind: false })).id);
  await gm.keyboard.press("Shift+H");
  await press(dialog(gm), "Repeat: Athletics");
  expect(await lastCard(table)).toEqual(whispered);
});

test("Repeat asks with the modifiers as they were corrected", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm] = await join(table, "Gamemaster");
  const circumstances = [{ name: "Darkness", value: -2 }];
  await post(gm, "request", {
    procedure: "task",
    actors: [wren],
    attribute: "Athletics",
    difficulty: 2,
    circumstances,
  });
  const asked = card(gm, await lastId(table));
  await press(asked, "GM's tools", "Correct…");
  await asked.getByLabel("Remove a modifier").selectOption("Darkness −2");
  await asked.getByLabel("Add a modifier").selectOption("-1");
  await asked.getByLabel("Its name").fill("Dusk");
  await press(asked, "Apply");
  await table.settle();
  await gm.keyboard.press("Shift+H");
  await press(dialog(gm), "Repeat: Athletics");
  await expect.poll(() => table.stored("ChatMessage")).toHaveLength(2);
  expect((await lastCard(table)).circumstances).toEqual([{ name: "Dusk", value: -1, seat: 0 }]);
});

test("a defender chooses their answer, Correct rolls the missing die, and the GM hears of a Risk", async ({
  table,
}) => {
  const { wren, ghoul } = await createCast(table);
  const [token, attacker] = [await table.createToken(wren), await table.createToken(ghoul)];
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const items = [
    { name: "Counter", type: "attribute", system: { procedure: "pool", rating: 3 } },
    { name: "Parry", type: "effect", system: { attribute: "Counter" } },
  ];
  await gm.evaluate(
    ([uuid, data]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", data).then(Boolean),
    [wren, items],
  );
  await afflict(gm, attacker.actorUuid, "Held", -1);
  await target(gm, token);
  const sheet = await openSheet(gm, attacker.actorUuid);
  await quickRoll(sheet, "Force", 4, 2, 3);
  await sheet.getByRole("button", { name: /Close/ }).click();
  const id = await lastId(table);
  await expectDice(seat(gm, id, 0), 4, 2, 3);
  await expect(seat(gm, id, 0)).toContainText("Held −1");
  await expect(seat(player, id, 0)).toContainText(/Held(?! −)/);
  await expect(seat(player, id, 1)).toContainText(/Counter.*for Parry/);
  await press(seat(player, id, 1), "Options…");
  await expect(dialog(player).getByLabel("Effect").locator(":checked")).toHaveText("Parry");
  await dialog(player).getByLabel("Answer with").selectOption("Force 2");
  await expect(dialog(player).getByLabel("Effect").locator(":checked")).toHaveText("Hooked spear");
  await pressToRoll(dialog(player), "Roll", 3, 4, 5, 6, 1, 3, 5);
  await expect(seat(gm, id, 1)).toContainText("Rank 2");

  await press(card(gm, id), "GM's tools");
  await press(seat(gm, id, 1), "Correct…");
  await card(gm, id).getByLabel("Add a modifier").selectOption("-1");
  await card(gm, id).getByLabel("Its name").fill("Mud");
  await pressToRoll(card(gm, id), "Apply", 2);
  await expectDice(seat(player, id, 1), 3, 4, 5, 6, 1, 2, 3, 5);

  await afflict(gm, wren, "Feverish", -3);
  await post(gm, "request", {
    procedure: "grit",
    actors: [wren],
    title: "Row",
    circumstances: [{ name: "Storm", value: -4 }],
  });
  await press(card(player, await lastId(table)), "Begin the Test");
  await expect(player.getByRole("checkbox", { name: "Storm" })).toBeChecked();
  const trial = card(player, await lastId(table));
  await expect(trial.getByLabel("Disadvantage")).toHaveValue("Feverish");
  await say(player, "Here goes");
  await press(trial, /^Take a Risk/);
  await trial.locator(".ff-form").getByRole("textbox").fill("A lost oar");
  await press(trial.locator(".ff-form"), "1", "Commit");
  await expect.poll(() => notifications(gm)).toEqual(["Wren takes a Risk on 1: A lost oar"]);
  await press(gm.locator(".ff-card-window"), "Strike A lost oar");
  await expect(trial.getByRole("button", { name: "Withdraw A lost oar" })).toHaveCount(0);
});
