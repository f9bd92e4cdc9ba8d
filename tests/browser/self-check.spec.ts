import { chatMessage, expect, notifications, test } from "./support/index.ts";

const STORED = ["Actor", "Item", "ChatMessage", "JournalEntry", "Macro", "Scene", "Setting", "User"];

const run = (page, id) =>
  page.evaluate(async (id) => (await fromUuid(`Compendium.fourfold.macros.Macro.${id}`)).execute(), id);

/** Returns the report, having checked that the world and the screen are as they were. */
async function selfCheck(table, gm) {
  const world = () => STORED.map((name) => table.stored(name));
  const windows = () => gm.evaluate(() => [...foundry.applications.instances.keys()]);
  const [stored, open] = [world(), await windows()];
  await run(gm, "macroSelfCheck00");
  const report = await gm.getByLabel("Copy this into your bug report.").inputValue();
  await gm.getByRole("button", { name: "Close", exact: true }).click();
  await table.settle();
  expect(world()).toEqual(stored);
  expect(await windows()).toEqual(open);
  return report;
}

test.describe("in a world with a party", () => {
  test.use({ world: { party: true } });

  test("the self-check passes and leaves nothing behind @both", async ({ table }) => {
    test.slow();
    await table.seedMessages(2);
    const report = await selfCheck(table, await table.join("Gamemaster"));
    expect(report).toContain("27 passed, 0 failed, 0 skipped");
    expect(report).toContain(`Foundry ${table.generation}.`);
  });

  test("the GM's macros ask with no reason, cast in secret and cast with no trace", async ({ table }) => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    for (const id of ["macroNoReason000", "macroSecret00000", "macroTraceless00"]) await run(gm, id);
    await table.settle();
    const [request, secret, traceless] = table.stored("ChatMessage");
    expect(request.system.setup).toMatchObject({ kind: "lots", asked: true, conceal: "reason" });
    await expect(chatMessage(player, secret._id)).toBeVisible();
    await expect(chatMessage(player, secret._id).locator(".ff-lot")).toHaveCount(0);
    await expect(chatMessage(gm, traceless._id).locator(".ff-sentence")).toBeVisible();
    await expect(chatMessage(player, traceless._id)).toHaveCount(0);
  });
});

test.describe("in a world that has no scene and uses only Lots", () => {
  test.use({
    world: { firstStart: true, settings: { welcomed: true, pool: false, task: false, grit: false, lotsD12: true } },
  });

  test("the self-check reports what a module breaks, skips what is unused, and still clears up", async ({ table }) => {
    test.slow();
    const gm = await table.join("Gamemaster");
    await gm.evaluate(() => {
      Hooks.on("preCreateChatMessage", (message) => {
        if (message.blind) message.updateSource({ whisper: [] });
      });
      Hooks.on("updateItem", (_item, { img }) => {
        if (img) throw new Error("A module's hook");
      });
      Hooks.on("renderPartyPanel", () => void Promise.reject(new Error("A module's <b>fault</b>")));
    });
    const report = await selfCheck(table, gm);
    expect(report).toContain("18 passed, 3 failed, 6 skipped");
    expect(report).toMatch(/FAILED {2}Private cards\n {4}blind: whisper: found \[], expected \[".+"]\n/);
    expect(report).toContain("FAILED  The party panel\n    A module's <b>fault</b>\n");
    expect(report).toContain("FAILED  Items\n    A module's hook\n");
    expect(report).toContain("unused  A Test of Grit");
    table.takeErrors(/A module's/);
  });
});

test("a player who is given the self-check is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { command } = await gm.evaluate(async () =>
    (await fromUuid("Compendium.fourfold.macros.Macro.macroSelfCheck00")).toObject(),
  );
  const player = await table.join("Player 1");
  await player.evaluate(
    async (command) => (await Macro.create({ name: "Copy", type: "script", command })).execute(),
    command,
  );
  expect(JSON.stringify(await notifications(player))).toContain("Only a GM can run the self-check.");
  expect(table.stored("Actor")).toEqual([]);
});
