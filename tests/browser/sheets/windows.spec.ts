import { detach, expect, notifications, openSheet, test } from "../support/index.ts";
import { button, update, wrenWith } from "./support.ts";

test("keys work after a click on a sheet or the panel, and Tab and Enter still work its buttons", async ({ table }) => {
  const actor = await table.createActor({ name: "Wren" });
  const gm = await table.join("Gamemaster");
  const sheet = await openSheet(gm, actor);
  const panel = gm.locator("#fourfold-party");
  await sheet.getByRole("switch", { name: "Fed" }).click();
  await table.settle();
  await gm.keyboard.press("Shift+P");
  await panel.getByLabel("Include Wren").click();
  await gm.keyboard.press("Shift+P");
  await expect(panel).toHaveCount(0);

  await button(sheet, "Rolls").click();
  await gm.evaluate(() => {
    globalThis.withheld = [];
    addEventListener("keydown", ({ key }) => game.keyboard.hasFocus && globalThis.withheld.push(key));
  });
  for (const key of ["t", "ArrowLeft", "Space", "Tab", "w", "Enter"]) await gm.keyboard.press(key);
  expect(await gm.evaluate(() => globalThis.withheld)).toEqual(["Tab", "Enter"]);
  await expect(button(sheet, "Traits and gear")).toHaveAttribute("aria-current", "true");
});

test("what a sheet opens is in front of it, and in its window once it is detached", async ({ table }) => {
  const { actor, player } = await wrenWith(table, [{ name: "Rope", type: "gear" }]);
  const sheet = await openSheet(player, actor);
  await button(sheet, "Traits and gear").click();
  await sheet.locator(".ff-entry").dblclick({ delay: 100, position: { x: 5, y: 5 } });
  const layer = (window) => window.evaluate(({ style }) => Number(style.zIndex));
  expect(await layer(player.locator(".ff-item"))).toBeGreaterThan(await layer(sheet));
  await button(player.locator(".ff-item"), "Close Window").click();
  if (table.generation < 14) return;

  const screen = await detach(sheet);
  await screen.locator(".ff-entry").click();
  await button(screen.locator(".ff-item"), "Close Window").click();
  await screen.getByRole("switch", { name: "Edit" }).click();
  await button(screen, "Delete Rope").click();
  await button(screen, "Yes").click();
  await expect(screen.locator(".ff-entry")).toHaveCount(0);
});

test("a token's sheet goes by the token's name, and a card's window stays on a small screen", async ({ table }) => {
  const ghoul = await table.createToken(await table.createActor({ name: "Ghoul", type: "npc" }), { name: "Ghoul (2)" });
  const gm = await table.join("Gamemaster");
  await gm.setViewportSize({ width: 1366, height: 768 });
  const title = (await openSheet(gm, ghoul.actorUuid)).locator(".window-title");
  await expect(title).toHaveText(/: Ghoul \(2\)$/);
  await update(gm, ghoul.uuid, { name: "Old Tom" });
  await expect(title).toHaveText(/: Old Tom$/);

  const actor = await table.createActor({ name: "Wren" });
  await gm.evaluate(async (of) => {
    const message = await game.system.api.roll.grit({ actor: of, task: "Swim the strait" });
    await new foundry.applications.sidebar.apps.ChatPopout({ message }).render({ force: true });
    await fromUuidSync(of).items.contents[0].sheet.render({ force: true });
  }, actor);
  for (const window of [gm.locator(".ff-trial-sheet"), gm.locator(".chat-popout")]) {
    await window.locator(".ff-card").evaluate(({ style }) => (style.minHeight = "900px"));
    await expect.poll(() => window.evaluate((one) => one.getBoundingClientRect().bottom)).toBeLessThanOrEqual(768);
    const content = window.locator(".window-content");
    await expect(content).toHaveCSS("overflow-y", "auto");
    expect(await content.evaluate(({ scrollHeight }) => scrollHeight)).toBeGreaterThan(900);
  }
});

test.describe("with one game in use", () => {
  test.use({ world: { settings: { lots: false, task: false, grit: false } } });

  test("a GM can change games, but not switch the last one off", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      await game.settings.set("fourfold", "pool", false);
      await game.settings.set("fourfold", "task", true);
      await game.settings.set("fourfold", "task", false);
    });
    const used = () => gm.evaluate(() => ["pool", "task"].filter((id) => game.settings.get("fourfold", id)));
    await expect.poll(used).toEqual(["task"]);
    expect(await notifications(gm)).toEqual([expect.stringContaining("stays on: Tasks")]);
  });
});

test.describe("at first start", () => {
  test.use({ world: { firstStart: true } });

  test("Escape closes the rules and leaves the welcome window, and is no answer to it", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const welcome = gm.locator("#fourfold-welcome");
    await welcome.getByLabel("Reality Level").selectOption("10");
    await button(welcome, "Read the rules").click();
    await expect(gm.locator(".journal-sheet")).toBeVisible();
    await gm.keyboard.press("Escape");
    await expect(gm.locator(".journal-sheet")).toHaveCount(0);
    await expect(welcome.getByLabel("Reality Level")).toHaveValue("10");
    await gm.keyboard.press("Escape");
    await expect(welcome).toHaveCount(0);
    await table.reload(gm);
    await expect(welcome).toBeVisible();
  });
});
