import { accessibilityFaults, expect, openSheet, setTheme, test } from "../support/index.ts";

const LOCKS = {
  name: "Locks",
  type: "attribute",
  system: {
    procedure: "task",
    rating: 4,
    description: '<p>Opening &lt;b&gt;doors.</p><section class="secret"><p>She is cursed.</p></section>',
  },
};
const ROPE = { name: "Rope", type: "gear" };

test("a sheet is composed for the games in use, and for how much its reader may know", async ({ table }) => {
  const actor = await table.createActor({ name: "Wren", owners: ["Player 1"], items: [LOCKS, ROPE] });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  const sheet = await openSheet(gm, actor);
  const tile = sheet.getByRole("button", { name: /^Locks/ });

  await test.step("with four games, terms and descriptions are tooltips that the keyboard reaches", async () => {
    await sheet.getByText("Levels · 2d10").focus();
    await expect(gm.getByRole("tooltip")).toContainText("How skilled someone is");
    await gm.keyboard.press("Tab");
    await expect(tile).toBeFocused();
    await expect(gm.getByRole("tooltip")).toHaveText("Opening <b>doors.");
    await sheet.getByRole("switch", { name: "Rested" }).click();
    await sheet.locator('button[data-pane="kit"]').click();
  });

  await test.step("with one, it is one page, and has no states that only Grit uses", async () => {
    await gm.evaluate(async () => {
      for (const id of ["pool", "lots", "grit"]) await game.settings.set("fourfold", id, false);
    });
    await expect(tile).toHaveText(/Opening <b>doors\.\s*$/);
    await expect(sheet.getByRole("button", { name: "Rope" })).toBeVisible();
    await expect(sheet.locator('button[data-pane="kit"], [data-state]')).toHaveCount(0);
    await expect(sheet).toContainText("Tired");
    for (const theme of ["light", "dark"] as const) {
      await setTheme(gm, theme);
      expect(await accessibilityFaults(sheet), theme).toEqual([]);
    }
  });

  await test.step("a Limited sheet is small, and grows with its reader's rights", async () => {
    const grant = async (level) => {
      await gm.evaluate(
        async ([uuid, to]) => (await fromUuidSync(uuid).update({ "ownership.default": to })).id,
        [actor, level],
      );
      await table.settle();
    };
    await grant(1);
    const seen = await openSheet(player, actor);
    const width = async () => (await seen.boundingBox()).width;
    expect(await width()).toBe(420);
    await grant(2);
    await expect.poll(width).toBe(760);
  });
});

test("an NPC's sheet keeps states and Grit back until it needs them, and goes by its token's name", async ({
  table,
}) => {
  const token = await table.createToken(await table.createActor({ name: "Ghoul", type: "npc" }), { name: "Gnasher" });
  const sheet = await openSheet(await table.join("Gamemaster"), token.actorUuid);
  const name = sheet.getByRole("textbox", { name: "Name", exact: true });
  await expect(name).toHaveValue("Gnasher");
  await name.fill("Old Gnasher");
  await name.press("Enter");
  await expect(sheet.locator(".window-title")).toContainText("Old Gnasher");

  const extras = sheet.locator('.ff-states, .ff-game[data-procedure="grit"]');
  await expect(extras).toHaveCount(0);
  const edit = sheet.getByRole("switch", { name: "Edit" });
  await edit.click();
  await expect(extras).toHaveCount(2);
  await edit.click();
  await expect(extras).toHaveCount(0);
  await sheet
    .page()
    .evaluate(async (actor) => (await game.system.api.roll.grit({ actor, task: "Dig" })).id, token.actorUuid);
  await expect(extras).toHaveCount(2);
});
