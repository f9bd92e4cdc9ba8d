import { chatMessage, chooseFromMenu, expect, notifications, openSheet, sounds, test } from "../support/index.ts";
import { button, card, createCast, expectDice, join, messageHTML, post, press, pressToRoll } from "./support.ts";
import { seat, verdict, watch } from "./support.ts";

const NOTE = "The sentry is only pretending";

test("a group sneaks with one player offline, and then runs a ranked footrace", async ({ table }) => {
  const { wren, odo } = await createCast(table);
  const pike = await table.createActor({ name: "Pike", owners: ["Player 2"] });
  const actors = [wren, odo, pike];
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sneak = await post(gm, "request", { procedure: "lots", actors, attribute: "Prowess", difficulty: 3 });
  await expect(card(player, sneak).locator(".ff-waiting")).toHaveText([
    /Odo, who is offline: Cast Lots/,
    /Pike, who is offline: Cast Lots/,
  ]);
  await pressToRoll(card(player, sneak), "Cast Lots", 2, 2);
  await pressToRoll(card(gm, sneak), "Roll for Odo", 3, 3);
  await press(card(gm, sneak), "GM's tools");
  await press(seat(gm, sneak, 1), "Skip");
  await expect(card(player, sneak).locator(".ff-waiting")).toHaveText(["Skipped by the GM"]);
  await expect(card(player, sneak).locator(".ff-tally span")).toHaveText(["Success: 1 of 3", "Failure: 1 of 3"]);
  await expect(card(player, sneak)).not.toContainText(/Difficulty 3|%/);

  const late = await table.join("Player 2");
  await expect(card(late, sneak)).toContainText("Gamemaster rolled for Odo");
  const race = await post(gm, "request", { procedure: "task", actors, attribute: "Athletics" });
  const { held, release } = table.hold();
  await pressToRoll(seat(player, race, 2), "Roll", 8, 7);
  await pressToRoll(seat(late, race, 0), "Roll", 5, 6);
  await expect.poll(() => held.length).toBe(2);
  await pressToRoll(seat(late, race, 1), "Roll", 10, 9);
  await expect.poll(() => held.length).toBe(3);
  release();
  await expect(card(player, race).locator(".ff-ranking li")).toHaveText(["1Odo5", "1Wren5", "3Pike4"]);
  expect(await Promise.all([player, late].map(notifications))).toEqual([[], []]);
});

test("a player cannot tell a bluff from a real secret request, on the card or on the sheet", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const sheet = await openSheet(player, wren);
  const asked = { procedure: "lots", actors: [wren] };
  const behind = { attribute: "Prowess", difficulty: 9, conceal: "reason", note: NOTE, title: "Spot the ambush" };
  const ids = [await post(gm, "request", asked), await post(gm, "request", { ...asked, ...behind })];

  async function expectAlike(selector?: string) {
    await table.settle();
    expect(await messageHTML(player, ids[1])).toBe(await messageHTML(player, ids[0]));
    const exported = await player.evaluate((of) => of.map((id) => game.messages.get(id).export().split("]")[1]), ids);
    expect(exported[1]).toBe(exported[0]);
    if (!selector) return;
    const lines = await sheet.locator(selector).evaluateAll((all) => all.map(({ innerHTML }) => innerHTML));
    expect(lines[0]).toMatch(/Cast Lots|Re-tell/);
    expect(lines[1]).toBe(lines[0]);
  }

  await expectAlike(".ff-call");
  for (const id of ids) await pressToRoll(card(player, id), "Cast Lots", 4, 4);
  await expect(verdict(card(gm, ids[1]))).toHaveText("Failure");
  await expectAlike();
  for (const id of ids) {
    await pressToRoll(card(player, id), /^Re-tell/, 3, 1);
    await expectDice(card(player, id), 3, 1);
  }
  await press(sheet, "Chronicle");
  await expectAlike(".ff-chronicle li");

  const touches = await watch(player, ids[1]);
  const heard = await sounds(player);
  await press(card(gm, ids[1]), "GM's tools", "Rule it: Success");
  await expect(verdict(card(gm, ids[1]))).toHaveText("Success");
  await expectAlike();
  expect([await touches(), await sounds(player)]).toEqual([0, heard]);
  const [bluff, real] = table.stored("ChatMessage").map((message) => ({
    ...message,
    _id: null,
    _stats: null,
    timestamp: null,
    system: null,
    flags: message.flags.core,
  }));
  expect(real).toEqual(bluff);
});

test("each way to reveal shows what the GM's preview did, and never the note @both", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player, other] = await join(table, "Gamemaster", "Player 1", "Player 2");
  const secret = { attribute: "Locks", difficulty: 6, conceal: "everything", audience: "asked", note: NOTE };
  const ask = async () => {
    const id = await post(gm, "request", { procedure: "task", actors: [wren], ...secret });
    await pressToRoll(card(player, id), "Roll", 9, 8);
    await expect(card(gm, id)).toContainText(NOTE);
    await expectDice(card(gm, id), 9, 8);
    return id;
  };

  async function expectPreviews(id) {
    await table.settle();
    await press(card(gm, id), "GM's tools");
    for (const [name, page] of Object.entries({ "Player 1": player, "Player 2": other })) {
      await card(gm, id).getByLabel("See it as").selectOption(name);
      if (await card(page, id).count()) {
        const shown = await card(page, id).locator(".ff-face").innerHTML();
        await expect.poll(() => card(gm, id).locator(".ff-face").innerHTML()).toBe(shown);
      } else await expect(card(gm, id)).toContainText("This player sees no card at all.");
      expect(await page.content()).not.toContain(NOTE);
      expect(await page.evaluate((of) => game.messages.get(of).export(), id)).not.toContain(NOTE);
    }
    await card(gm, id).getByLabel("See it as").selectOption("Myself");
  }

  let id = await ask();
  await expectPreviews(id);
  await expect(chatMessage(other)).toHaveCount(0);
  await press(card(gm, id), "Reveal the outcome");
  for (const page of [player, other]) {
    await expect(verdict(card(page, id))).toHaveText("Success");
    await expect(card(page, id)).not.toContainText(/Locks|Level|9/);
  }
  await expectPreviews(id);
  await press(card(gm, id), "Reveal everything");
  for (const page of [player, other]) {
    await expectDice(card(page, id), 9, 8);
    await expect(card(page, id)).toContainText("Task Level 6 Master");
  }
  await expectPreviews(id);

  id = await ask();
  await chooseFromMenu(chatMessage(gm, id), "Reveal To Everyone");
  await expect(card(other, id)).toContainText("Rolled. The GM has the result.");
  await expect(card(other, id)).not.toContainText(/Locks|Level|Success/);
  await expectPreviews(id);
});

test("modules hear of each outcome once, and only where the user may know it", async ({ table }) => {
  const { wren } = await createCast(table);
  const pages = await join(table, "Gamemaster", "Player 1");
  const [gm, player] = pages;
  for (const page of pages) {
    await page.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("fourfold.outcome", ({ procedure, actor, outcome }) =>
        heard.push([procedure, actor?.name ?? "unknown", outcome]),
      );
    });
  }
  const hear = async () => {
    await table.settle();
    return Promise.all(pages.map((page) => page.evaluate(() => heard.splice(0).map((event) => event.join(" ")))));
  };

  const casting = await post(player, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 3 }, [1, 1]);
  await pressToRoll(card(player, casting), /^Re-tell/, 4, 2);
  await press(card(player, casting), "Write the WEAL");
  await card(player, casting).getByRole("textbox").fill("A clean blow.");
  await press(card(player, casting), "Propose");
  const tellings = ["lots Wren failure", "lots Wren success"];
  expect(await hear()).toEqual([tellings, tellings]);

  const blind = { actor: wren, attribute: "Locks", level: 9, visibility: "blind" };
  const task = await post(player, "roll.task", blind, [5, 5]);
  expect(await hear()).toEqual([["task Wren failure"], []]);
  await press(card(gm, task), "GM's tools", "Reveal the outcome");
  expect(await hear()).toEqual([[], ["task unknown failure"]]);

  const request = await post(gm, "request", { procedure: "grit", actors: [wren], title: "Hold the gate" });
  await press(card(player, request), "Begin the Test");
  await pressToRoll(chatMessage(player), "Roll the Starting Challenge", 6);
  await pressToRoll(chatMessage(player), "Roll the Abiding Challenge", 6);
  await expect(button(chatMessage(player), /^Roll the/)).toHaveCount(0);
  expect(await hear()).toEqual([["grit Wren failure"], ["grit Wren failure"]]);
});
