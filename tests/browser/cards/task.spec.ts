import { expect, openSheet, target, test } from "../support/index.ts";
import { button, card, createCast, dialog, expectDice, join, lastId, post, press, pressToRoll } from "./support.ts";
import { quickRoll, verdict } from "./support.ts";

test("a Task shows its way to the Effect Level, and the table settles who describes it", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const circumstances = [
    { name: "Fine picks", value: 2 },
    { name: "Lamp", value: 1 },
    { name: "Rain", value: -1 },
  ];
  const id = await post(player, "roll.task", { actor: wren, attribute: "Locks", level: 3, circumstances }, [9, 9]);
  const [gms, own] = [card(gm, id), card(player, id)];
  await expect(own.locator(".ff-sum")).toHaveText("9 9 +1 = 19 Level 4 rises by 4");
  await expect(own.locator(".ff-verdict")).toHaveText("Success Effect Level 8 Paramount");
  await expect(own.locator("s")).toHaveText("Lamp +1");
  await expect(own).toContainText("The GM describes its impact.");
  await expect(button(own, "Describe it")).toHaveCount(0);

  await press(gms, "Call it skill");
  await press(own, "Describe it");
  await own.getByRole("textbox").fill("Every lock in town opens.");
  await press(own, "Tell it");
  await expect(gms.locator(".ff-quote")).toContainText("Every lock in town opens.");
  await press(gms, "Veto", "Describe it");
  await gms.getByRole("textbox").fill("The guild takes notice.");
  await press(gms, "Tell it");
  await expect(own.locator(".ff-quote .ff-words")).toHaveText("The guild takes notice.");

  await press(gms, "GM's tools", "Rule it: Failure");
  await expect(own.locator(".ff-verdict")).toHaveText("Failure by the GM's ruling");
});

test("against a concealed Level the GM offers automatic success and announces the Extraordinary", async ({ table }) => {
  const { wren, ghoul } = await createCast(table);
  const token = await table.createToken(ghoul);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);
  await press(sheet, /^Locks/);
  await press(dialog(player), "Ask the GM");
  await expect(dialog(player)).toHaveCount(0);
  let id = await lastId(table);
  await press(card(gm, id), "GM's tools", "Correct…");
  await card(gm, id).getByLabel("Task Level").fill("3");
  await press(card(gm, id), "Apply");
  await expect(card(player, id)).toContainText("Task Level concealed");
  await expect(button(card(player, id), "Succeed without dice")).toHaveCount(0);
  await press(card(gm, id), "Offer automatic success");
  await press(card(player, id), "Succeed without dice");
  await expect(card(gm, id).locator(".ff-verdict")).toHaveText("Success Effect Level 4 Journeyman");
  await expectDice(card(gm, id));

  await target(player, token);
  await quickRoll(sheet, "Locks", 10, 10);
  id = await lastId(table);
  await expect(card(player, id)).not.toContainText(/Extraordinary|Apprentice/);
  await press(card(gm, id), "Announce it as Extraordinary");
  await expect(card(player, id)).toContainText("Extraordinary, by luck");

  id = await post(gm, "request", { procedure: "task", actors: [wren], attribute: "Locks", difficulty: 5 });
  await press(card(player, id), "Options…");
  await press(dialog(player), "+2");
  await pressToRoll(dialog(player), "Roll", 5, 6);
  await expect(card(gm, id).locator(".ff-verdict")).toHaveText("Success Effect Level 5 Adept");

  await quickRoll(await openSheet(gm, token.actorUuid), "Everything else 3", 2, 3);
  id = await lastId(table);
  await expectDice(card(gm, id), 2, 3);
  await expect(verdict(card(player, id))).toHaveText("Effect Level 0 Untrained");
  await expectDice(card(player, id));
});
