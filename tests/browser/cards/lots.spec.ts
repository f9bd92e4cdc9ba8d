import { expect, notifications, openSheet, target, test } from "../support/index.ts";
import { button, card, createCast, dialog, expectDice, holding, join, lastId, points, post } from "./support.ts";
import { press, pressToRoll, quickRoll, verdict, watch } from "./support.ts";

test("a FUMBLE is written, shared, judged and awarded, and a Re-tell erases all but the award", async ({ table }) => {
  const { wren, odo } = await createCast(table);
  const [gm, player, friend] = await join(table, "Gamemaster", "Player 1", "Player 2");
  const id = await post(player, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 3 }, [1, 1]);
  const [gms, own, friends] = [gm, player, friend].map((page) => card(page, id));
  const written = own.locator(".ff-quote");
  const storyPoints = () => [wren, odo].map((actor) => points(table, actor, "storyPoints"));
  await expect(verdict(own)).toHaveText("Failure");
  await expect(button(friends, "Write the FUMBLE")).toHaveCount(0);

  await press(own, "Write the FUMBLE", "Propose");
  await expect.poll(() => notifications(player)).toEqual([expect.stringContaining("cannot be left blank")]);
  await press(own, /^The tool breaks/, "Propose");
  await expect(written).toHaveText("The tool breaks, and there is no other. Wren · proposed");
  await press(gms, "Decline");
  await expect(written.locator("s")).toHaveText("The tool breaks, and there is no other.");

  await press(own, "Write the FUMBLE");
  await player.keyboard.type("I drop <b>the</b> {{rope}} [[1d6]]");
  await player.keyboard.press("Enter");
  await gms.getByLabel("Story Points for Wren").fill(" +2 ");
  await press(gms, "Accept");
  await expect(written.last()).toHaveText("I drop <b>the</b> {{rope}} [[1d6]] Wren · accepted, Story Points +2");
  expect(storyPoints()).toEqual([2, 0]);
  await press(gms, "GM's tools", /^Undo: Gamemaster accepted/);
  await expect.poll(storyPoints).toEqual([0, 0]);

  await press(friends, "Share in it");
  await friends.getByRole("textbox").fill("I was on the other end.");
  await press(friends, "Propose");
  await gms.getByLabel("Story Points for Odo").fill("3");
  await gms.getByLabel("Story Points for Odo").press("Enter");
  await expect(written.last()).toContainText("Odo · accepted, Story Points +3");
  await press(gms, "Accept");
  await expect.poll(storyPoints).toEqual([1, 3]);
  await expect(written.nth(1)).toContainText("accepted");

  await pressToRoll(friends, "Re-tell 2 Portents", 2, 3);
  await expect(verdict(own)).toHaveText("Success");
  await expect(written).toHaveCount(0);
  await own.locator(".ff-sentence").click();
  await own.locator(".ff-history summary").click();
  await expect(own.getByText("Odo shared in it: I was on the other end.")).toBeVisible();
  expect([...storyPoints(), points(table, odo)]).toEqual([1, 3, 3]);
});

test("half-written words keep their caret through an award and through other people's moves", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player, friend] = await join(table, "Gamemaster", "Player 1", "Player 2");
  const id = await post(player, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 3 }, [1, 1]);
  const own = card(player, id);
  await press(own, "Write the FUMBLE");
  await player.keyboard.type("The gives way");
  for (const _ of "gives way") await player.keyboard.press("ArrowLeft");

  await gm.evaluate((actor) => game.system.api.award(actor, { storyPoints: 1 }), wren);
  await table.settle();
  await player.keyboard.type("old ");
  await press(card(friend, id), "Share in it");
  await card(friend, id).getByRole("textbox").fill("I fall too.");
  await press(card(friend, id), "Propose");
  await expect(own).toContainText("Waiting for the GM");
  await player.keyboard.type("rope ");
  await press(card(gm, id), "Accept");
  await expect(own).not.toContainText("Waiting for the GM");
  await player.keyboard.type("bridge ");
  await expect(own.getByRole("textbox")).toHaveValue("The old rope bridge gives way");
});

test("a player with two characters chooses who pays", async ({ table }) => {
  const { wren } = await createCast(table);
  const pike = await table.createActor({ name: "Pike", owners: ["Player 1"], system: holding(2) });
  const player = await table.join("Player 1");
  const own = card(player, await post(player, "roll.lots", { actor: wren }, [2, 2]));
  await press(own, "Re-tell choose who pays");
  await expect(own.getByRole("option")).toHaveText(["Wren: 1 Portent", "Pike: 2 Portents"]);
  await own.getByLabel("Who pays?").selectOption("Pike: 2 Portents");
  await pressToRoll(own, "Re-tell 2 Portents", 3, 3);
  await expectDice(own, 3, 3);
  // Pike can no longer pay, so there is nothing to choose.
  await press(own, "Blot-out 1 Portent");
  await expect(verdict(own)).toHaveText("Blotted out");
  expect([points(table, wren), points(table, pike)]).toEqual([4, 0]);
});

test("only players cast against an NPC, and try again when the GM lets on that they may", async ({ table }) => {
  const { wren, ghoul } = await createCast(table);
  const [wrensToken, stranger] = [await table.createToken(wren), await table.createToken(ghoul, { name: "Stranger" })];
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await target(player, stranger);
  await quickRoll(await openSheet(player, wren), "Prowess", 4, 1);
  const attack = await lastId(table);
  const own = card(player, attack);
  await expect(own.locator(".ff-subtitle span")).toHaveText([
    "Attack",
    "Tier 4",
    "against Stranger",
    "Difficulty concealed",
  ]);
  await expect(card(gm, attack)).toContainText("Difficulty 3 (concealed)");
  await expect(verdict(own)).toHaveText("Stalled");
  await expect(button(own, "Try again")).toHaveCount(0);

  await press(card(gm, attack), "Offer Try again");
  await press(own, "Try again");
  await own.getByLabel("Modifier to the attribute").fill("−2");
  await pressToRoll(own, "Cast Lots", 2, 2);
  await expect(verdict(own)).toHaveText("Failure");
  await expect(own).toContainText("tried again at −2");

  const touches = await watch(player, attack);
  await press(card(gm, attack), "GM's tools", "Correct…");
  await card(gm, attack).getByLabel("Difficulty").fill("9");
  await press(card(gm, attack), "Apply");
  await expect(card(gm, attack)).toContainText("Difficulty 9 (concealed)");
  await table.settle();
  expect(await touches()).toBe(0);
  await press(card(gm, attack), "Show the Difficulty");
  await expect(own.locator(".ff-subtitle")).toContainText("Difficulty 9");

  await target(gm, wrensToken);
  await press(await openSheet(gm, stranger.actorUuid), /^Prowess/);
  await press(dialog(gm), "Ask them to cast");
  const defence = card(player, await lastId(table));
  await expect(defence.locator(".ff-subtitle span")).toHaveText([
    "Defence",
    "Prowess",
    "Tier 4",
    "against Stranger",
    "Difficulty concealed",
  ]);
  await pressToRoll(defence, "Cast Lots", 3, 1);
  await expect(verdict(defence)).toHaveText("Success");
  await expect(defence.locator(".ff-lot b")).toHaveText("WOE");

  await quickRoll(await openSheet(gm, stranger.actorUuid), "Everything else 7");
  const unnamed = card(player, await lastId(table));
  await expect(unnamed).toContainText(/Prowess.*Tier 4/s);
  expect(JSON.stringify(table.stored("ChatMessage"))).not.toContain("Ghoul");
  expect(await notifications(player)).toEqual([]);
});

test("a token, a piece of gear, a named thing and a resolved Check are each assessed", async ({ table }) => {
  const { wren, ghoul } = await createCast(table);
  const token = await table.createToken(ghoul);
  const system = { tier: 5, qualities: "Never rusts", unassessed: true };
  await table.seed("Item", [{ name: "Grey blade", type: "gear", system }], wren);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);

  async function ask(thing, fillIn?) {
    await button(sheet, "Assess").first().click();
    await dialog(player).getByLabel("Target").selectOption(thing);
    await fillIn?.(dialog(player));
    await press(dialog(player), "Ask the GM");
    await expect(dialog(player)).toHaveCount(0);
    const id = await lastId(table);
    await expect(card(player, id)).toContainText("Waiting for the GM");
    return [card(gm, id), card(player, id)];
  }

  await target(player, token);
  let [gms, own] = await ask("Ghoul");
  await expect(gms.getByLabel("Tier", { exact: true })).toHaveValue("3");
  await gms.getByLabel("How long it takes").fill("Two exchanges of blows");
  await press(gms, "Send the answer");
  await expect(verdict(own)).toHaveText("Assessed as Tier 3");
  await expect(own).toContainText("Time taken: Two exchanges of blows");

  [gms, own] = await ask("Grey blade");
  await gms.getByLabel("The gap, in your words").fill("Finer than any you have held.");
  await press(gms, "Send the answer");
  await expect(verdict(own)).toHaveText("Just beyond you, yet possible");
  await expect(own).toContainText("Finer than any you have held.");
  await expect(own).not.toContainText(/Tier 5|Never rusts|It took/);
  const blade = () => table.stored("Actor")[0].items.find(({ type }) => type === "gear").system;
  expect(blade().unassessed).toBe(true);

  [gms, own] = await ask("Grey blade", (form) => form.getByRole("radio", { name: /^Prodding/ }).check());
  await expect(gms).toContainText("It takes 10 min of the 10 offered.");
  await press(gms, "Send the answer");
  await expect(own.locator(".ff-words")).toHaveText(["Never rusts", "It took 10 min."]);
  await expect.poll(() => blade().unassessed).toBe(false);

  [gms, own] = await ask("Something else", (form) => form.getByLabel("What is assessed").fill("the vault door"));
  await expect(own).toContainText("Assess the vault door");
  await gms.getByLabel("Tier", { exact: true }).fill("7");
  await expect(gms).toContainText("It needs 14 min and 10 were offered, so it is rushed.");
  await press(gms, "Send the answer");
  await expect(verdict(own)).toHaveText("Far beyond anything you know");

  await quickRoll(sheet, "Prowess", 2, 2);
  const check = await lastId(table);
  await press(card(gm, check), "GM's tools", "Count as an Assessment…", "Send the answer");
  await expect(card(player, check)).toContainText("Assessed as Tier 3");
});
