import { dialog } from "../support/dialogs.ts";
import { card, createCast, join, post, pressToRoll } from "../cards/support.ts";
import { expect, notifications, openSheet, test } from "../support/index.ts";
import { misfits } from "../support/misfits.ts";

test("whoever must act is told, though the chat is out of view and Foundry shows only a pip", async ({ table }) => {
  const { wren } = await createCast(table);
  const wolf = await table.createActor({ name: "Wolf", type: "npc", owners: ["Player 1"] });
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await post(gm, "request", { procedure: "lots", actors: [wren] });
  await table.settle();
  expect(await notifications(player)).toEqual([]);

  await player.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await post(gm, "roll.lots", { actor: wren, visibility: "gm" }, [2, 2]);
  const id = await post(gm, "request", { procedure: "lots", actors: [wolf] });
  await table.settle();
  await expect(player.locator("#chat-notifications .chat-message")).toHaveCount(0);
  expect(await notifications(player)).toEqual([expect.stringMatching(/^Your turn in the chat\. Wolf: /)]);
  await expect(card(gm, id)).not.toContainText("Waiting for the GM");
  await player.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
  await pressToRoll(card(player, id), "Cast Lots", 2, 2);
  await table.settle();
  expect([await notifications(gm), await notifications(player)].flat()).toHaveLength(1);

  await post(gm, "request", { procedure: "lots", actors: [wren] });
  await player.addInitScript(() =>
    addEventListener("sandboxInit", () => Hooks.once("ready", () => ui.sidebar.changeTab("actors", "primary"))),
  );
  await table.reload(player);
  expect(await notifications(player)).toEqual([expect.stringMatching(/^Your turn in the chat\. Wren: /)]);

  await gm.getByRole("button", { name: "Actors" }).click();
  expect((await gm.locator("#actors .directory-header").evaluate(misfits)).faults).toEqual([]);
  const [party, create] = await Promise.all(
    ["Party", "Create Actor"].map((name) => gm.getByRole("button", { name }).boundingBox()),
  );
  expect(party.y).toBeGreaterThanOrEqual(create.y + create.height);
});

test("a log that is open but scrolled back hides nobody's turn", async ({ table }) => {
  const { wren } = await createCast(table);
  const moss = await table.createActor({ name: "Moss" });
  await table.seedMessages(20);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const ask = (actor) => post(gm, "request", { procedure: "lots", actors: [actor] });
  const id = await ask(wren);
  await expect(card(player, id)).toBeInViewport();
  await pressToRoll(card(player, id), "Cast Lots", 2, 2);
  await table.settle();

  await player.locator(".chat-scroll").hover({ position: { x: 2, y: 2 } });
  await player.mouse.wheel(0, -600);
  await expect(card(player, id)).not.toBeInViewport();
  await card(gm, id).getByRole("button", { name: "GM's tools" }).click();
  await card(gm, id).getByRole("button", { name: /^Undo/ }).first().click();
  await table.settle();
  await ask(wren);
  await gm.getByRole("button", { name: "Actors" }).click();
  await ask(moss);
  await table.settle();
  expect(await notifications(player)).toEqual(Array(2).fill("Your turn in the chat. Wren: Cast Lots"));
  expect(await notifications(gm)).toEqual(["Your turn in the chat. Moss: Cast Lots"]);
});

test("the Escape that ends composing a word leaves its dialog open", async ({ table }) => {
  const { wren } = await createCast(table);
  const player = await table.join("Player 1");
  await (await openSheet(player, wren)).getByRole("button", { name: "Start a Test of Grit" }).click();
  const field = dialog(player).getByRole("textbox").first();
  await field.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await table.settle();
  await expect(dialog(player)).toBeVisible();
  await field.press("Escape");
  await expect(dialog(player)).toHaveCount(0);
});
