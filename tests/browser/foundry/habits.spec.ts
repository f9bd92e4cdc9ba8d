import { detach, expect, openSheet, test } from "../support/index.ts";

test.describe("with the sample party", () => {
  test.use({ world: { party: true } });

  test("a player sees and targets through a token with sight, and tokens of a kind are numbered", async ({ table }) => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const ghouls = player.locator(".token", { hasText: "Ghoul" });
    await gm.getByRole("button", { name: "Actors" }).click();
    await gm.locator("#actors .entry", { hasText: "Ghoul" }).dragTo(gm.locator("#board h1"));
    await expect(ghouls).toHaveText([1, 2, 3, 4].map((number) => new RegExp(`Ghoul \\(${number}\\)`)));
    await ghouls.nth(1).hover();
    await player.keyboard.press("t");
    expect(await player.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Ghoul (2)"]);

    await gm.getByLabel("Global Illumination").click();
    await expect(player.locator(".token")).toHaveCount(1);
    await gm.getByLabel("Global Illumination").click();
    await expect(ghouls).toHaveCount(4);
    await player.evaluate(async () => {
      await game.user.character.getActiveTokens()[0].document.update({ sight: { enabled: false } });
    });
    await expect(player.locator(".token")).toHaveCount(1);
    await gm.getByLabel("Token Vision").click();
    await expect(ghouls).toHaveCount(4);
  });
});

test("with the log out of view, a new message is a card and an update is silent until notified", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.setViewportSize({ width: 1920, height: 1080 });
  const [cards, pip] = [gm.locator("#chat-notifications .chat-message"), gm.locator(".notification-pip")];
  await gm.getByRole("button", { name: "Actors" }).click();
  await gm.evaluate(async () => (await ChatMessage.create({ content: "One" })).id);
  await cards.getByRole("button", { name: "Dismiss" }).click();
  await gm.evaluate(async () => (await game.messages.contents[0].update({ content: "Two" })).id);
  await table.settle();
  await expect(cards.or(pip)).toHaveCount(0);
  await gm.evaluate(() => ui.chat.notify(game.messages.contents[0]));
  await expect(pip).toHaveCount(1);
  await gm.evaluate(() => ui.chat.notify(game.messages.contents[0], { newMessage: true }));
  await expect(cards).toHaveText([/Two/]);
});

test("a child window moves and closes with its parent", async ({ table }) => {
  test.skip(table.generation === 13, "Only 14 has child windows.");
  const [parent, child] = await table.seed("JournalEntry", [{ name: "Parent" }, { name: "Child" }]);
  const gm = await table.join("Gamemaster");
  const window = await openSheet(gm, `JournalEntry.${parent}`);
  await gm.evaluate(
    async (ids) => {
      const [first, second] = ids.map((id) => game.journal.get(id).sheet);
      await first.renderChild(second);
    },
    [parent, child],
  );
  const popup = await detach(window);
  await expect(popup.locator(".window-title")).toHaveText([/Parent/, /Child/]);
  await gm.evaluate(async (id) => (await game.journal.get(id).sheet.close()).id, parent);
  await expect.poll(() => popup.isClosed()).toBe(true);
});
