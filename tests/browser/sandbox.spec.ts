import { chatMessage, chooseFromMenu, detach, expect, forceDice, openSheet, say, test } from "./support/index.ts";
import { setChatMode, shownDice, sounds } from "./support/index.ts";

test.use({ world: { diceSoNice: true } });

test("a private roll leaves a stub, a whisper leaves nothing, and revealing shows the dice @both", async ({
  table,
}) => {
  const [gm, roller, other] = [
    await table.join("Gamemaster"),
    await table.join("Player 1"),
    await table.join("Player 2"),
  ];
  expect(await roller.evaluate(() => isSecureContext)).toBe(false);
  await forceDice(roller, 1, 2, 3, 4);
  for (const mode of ["public", "gm", "self", "blind"] as const) {
    await setChatMode(roller, mode);
    await say(roller, "/r 1d6 + 10");
    await table.settle();
  }
  await roller.evaluate(
    async (to) => (await ChatMessage.create({ content: "Psst", whisper: [to] })).id,
    table.userId("Gamemaster"),
  );
  await table.settle();

  await expect(gm.locator("#chat .dice-total")).toHaveText(["11", "12", "?", "14"]);
  await expect(roller.locator("#chat .dice-total")).toHaveText(["11", "12", "13", "?"]);
  await expect(other.locator("#chat .dice-total")).toHaveText(["11", "?", "?", "?"]);
  await expect(chatMessage(gm)).toContainText("Psst");
  await expect(other.locator("#chat")).not.toContainText("Psst");
  expect(await shownDice(other)).toEqual([[1]]);
  expect(await sounds(other)).toHaveLength(3);

  await chooseFromMenu(gm.locator("#chat .blind"), "Reveal To Everyone");
  await expect(other.locator("#chat .dice-total")).toHaveText(["11", "?", "?", "14"]);
});

test("writes are cleaned, checked, kept apart for unlinked tokens, and outlast a restart", async ({ table }) => {
  const own = await table.createActor({ name: "Wren", owners: ["Player 1"] });
  const items = [{ name: "Force", type: "attribute", system: { procedure: "pool", rating: 2 } }];
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", items });
  const tokens = [await table.createToken(ghoul), await table.createToken(ghoul)];
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const update = (uuid, changes) =>
    player.evaluate(([of, to]) => fromUuidSync(of).update(to).then(Boolean, String), [uuid, changes]);

  expect(await update(own, { "system.biography": "<p onclick='x()'>Hi</p><script>x()</script>" })).toBe(true);
  expect(await update(own, { name: " Wren " })).toBe(false);
  expect(await update(own, { name: "" })).toBe(false);
  expect(await update(ghoul, { name: "Mine" })).toMatch(/User Player 1 lacks permission to update Actor/);
  expect(table.takeErrors(/blank string|lacks permission/)).toHaveLength(2);

  await gm.evaluate(
    async ([base, first]) => {
      await fromUuidSync(first).items.getName("Force").update({ "system.focus": 99 });
      await fromUuidSync(base).items.getName("Force").update({ "system.focus": "3" });
    },
    [ghoul, tokens[0].actorUuid],
  );
  const dice = (page) =>
    page.evaluate(
      (all) => all.map(({ actorUuid }) => fromUuidSync(actorUuid).items.getName("Force").system.focus),
      tokens,
    );
  await table.settle();
  expect(await dice(player)).toEqual([5, 3]);
  await table.restart();
  expect(await dice(player)).toEqual([5, 3]);
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.biography, own)).toBe("<p>Hi</p>");
});

test("the socket names its sender, reaches each other tab, and can be held, repeated and cut", async ({ table }) => {
  const [sender, twin, gm] = [
    await table.join("Player 1"),
    await table.join("Player 1"),
    await table.join("Gamemaster"),
  ];
  for (const page of [sender, twin, gm]) {
    await page.evaluate(() => {
      globalThis.heard = [];
      game.socket
        .off("system.fourfold")
        .on("system.fourfold", (word, from) => heard.push([word, game.users.get(from).name]));
    });
  }
  const emit = (word) => sender.evaluate((data) => void game.socket.emit("system.fourfold", data), word);
  const heardBy = (page) => page.evaluate(() => heard);

  const { held, release } = table.hold();
  await emit("held");
  await table.settle();
  expect([held.length, await heardBy(gm)]).toEqual([1, []]);
  release();
  table.delay("Player 1", 50);
  table.intercept((_message, deliver) => [deliver(), deliver()]);
  await emit("twice");
  await table.settle();
  const expected = ["held", "twice", "twice"].map((word) => [word, "Player 1"]);
  expect([await heardBy(sender), await heardBy(twin), await heardBy(gm)]).toEqual([[], expected, expected]);

  const keeper = () => sender.evaluate(() => game.users.activeGM?.name);
  expect(await keeper()).toBe("Gamemaster");
  await table.leave(gm);
  expect(await keeper()).toBeUndefined();
});

test.describe("with the sample party", () => {
  test.use({ world: { party: true } });

  test("packs open, a long log is drawn in batches, and the other generation's members throw @both", async ({
    table,
  }) => {
    await table.seedMessages(250);
    const gm = await table.join("Gamemaster");
    await expect(gm.locator("#chat .chat-message")).toHaveCount(100);
    await gm.locator(".chat-scroll").evaluate((log) => log.scrollTo(0, 0));
    await expect(gm.locator("#chat .chat-message")).toHaveCount(200);

    expect(
      await gm.evaluate(() => game.users.players.map((user) => user.character.testUserPermission(user, "OWNER"))),
    ).toEqual([true, true]);
    const absent = table.generation === 13 ? "applyMode" : "applyRollMode";
    await expect(gm.evaluate((name) => ChatMessage[name], absent)).rejects.toThrow("absent or deprecated");

    const rules = await openSheet(gm, "Compendium.fourfold.rules.JournalEntry.fourfoldRules000");
    const host = table.generation === 14 ? await detach(rules) : gm;
    await host.locator(".toc [data-page-id=pageGrit00000000]").click();
    await expect(host.locator("article h1").first()).toContainText("Grit");
  });
});
