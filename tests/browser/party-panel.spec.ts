import { accessibilityFaults, chatMessage, expect, test } from "./support/index.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });

test("the GM awards, asks and casts from the party panel", async ({ table }) => {
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"] });
  await table.createActor({ name: "Moss", owners: ["Player 2"] });
  await table.createActor({ name: "Spare" });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const panel = gm.locator("#fourfold-party");

  await player.keyboard.press("Shift+P");
  await expect(player.locator("#fourfold-party, .ff-open-party")).toHaveCount(0);
  await gm.locator(".ff-open-party").dispatchEvent("click");
  await button(panel, "Award a Story Point").dblclick();
  await button(panel.getByRole("group", { name: "Wren" }), "Story Points: one more").click();
  await expect
    .poll(() => player.evaluate(() => game.actors.map(({ name, system }) => `${name} ${system.storyPoints}`)))
    .toEqual(["Wren 2", "Moss 1", "Spare 0"]);

  await player.evaluate(
    async (actor) => (await game.system.api.roll.grit({ actor, task: "Swim the strait" })).id,
    wren,
  );
  await expect(panel.getByRole("group", { name: "Wren" })).toContainText("Swim the strait");

  await panel.getByLabel("Include Moss").uncheck();
  await button(panel, "Cast Lots, no reason given").click();
  await expect(panel.locator(".ff-call b")).toHaveText(["Wren"]);
  await expect(panel.getByLabel("Include Moss")).not.toBeChecked();
  expect(await accessibilityFaults(panel)).toEqual([]);

  for (const [name, seen] of [
    ["Cast Lots in secret", 1],
    ["Cast Lots with no trace", 0],
  ]) {
    const last = await chatMessage(gm).getAttribute("data-message-id");
    await button(panel, name).click();
    await expect(chatMessage(gm)).not.toHaveAttribute("data-message-id", last);
    await table.settle();
    await expect(chatMessage(player, await chatMessage(gm).getAttribute("data-message-id"))).toHaveCount(seen);
  }
});

test("an award is one write and one redraw, each counts, and older requests are counted", async ({ table }) => {
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"] });
  await table.createActor({ name: "Moss", owners: ["Player 2"] });
  const gm = await table.join("Gamemaster");
  await gm.keyboard.press("Shift+P");
  const panel = gm.locator("#fourfold-party");
  await expect(panel).toBeVisible();
  await gm.evaluate(() => {
    globalThis.redraws = 0;
    Hooks.on("renderPartyPanel", () => globalThis.redraws++);
  });
  table.writes.length = 0;
  await button(panel, "Award a Story Point").click({ clickCount: 3 });
  await table.settle();
  expect(await gm.evaluate(() => game.actors.map(({ system }) => system.storyPoints))).toEqual([3, 3]);
  expect([table.writes.length, await gm.evaluate(() => globalThis.redraws)]).toEqual([3, 3]);

  await gm.evaluate(async (of) => {
    for (let count = 0; count < 7; count++) await game.system.api.request({ procedure: "lots", actors: [of] });
  }, wren);
  await expect(panel.locator('[data-key="awaited"]')).toContainText("and 2 more");
});
