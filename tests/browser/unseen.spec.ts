import { card, createCast, join, lastId, post, press, pressToRoll, quickRoll } from "./cards/support.ts";
import { dialog } from "./support/dialogs.ts";
import { chatMessage, chooseFromMenu, expect, openSheet, setChatMode, target, test } from "./support/index.ts";

const ROWS = "#chat .chat-log > .chat-message";
const CASTING = { attribute: "Prowess", difficulty: 2 };

test("whoever is out of sight or in disguise stays so, by whatever route a card reaches the players @both", async ({
  table,
}) => {
  const { wren, ghoul } = await createCast(table);
  const lurker = await table.createToken(ghoul, { name: "Ghoul (1)", hidden: true });
  const duke = await table.createActor({ name: "Duke", type: "npc" });
  const beggar = { name: "Beggar", actorId: duke.split(".")[1], actorLink: true };
  await table.seed("Scene", [{ name: "Elsewhere", tokens: [beggar] }]);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const log = player.locator("#chat .chat-log");

  await expect(chatMessage(player, await post(gm, "roll.lots", { actor: duke, ...CASTING }))).toContainText("Beggar");
  const fromSidebar = await post(gm, "roll.lots", { actor: ghoul, ...CASTING });
  const trial = await post(gm, "roll.grit", { actor: lurker.actorUuid, task: "Hold still" });
  const secret = await post(gm, "roll.lots", { actor: lurker.actorUuid, ...CASTING, visibility: "gm" });
  await expect(chatMessage(gm, secret)).toContainText("Ghoul (1)");
  await chooseFromMenu(chatMessage(gm, secret), "Reveal To Everyone");
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).update({ hidden: false });
    await fromUuidSync(uuid).actor.toggleStatusEffect("invisible");
  }, lurker.uuid);
  const invisible = await post(gm, "roll.lots", { actor: lurker.actorUuid, ...CASTING });
  for (const id of [fromSidebar, trial, secret, invisible])
    await expect(chatMessage(player, id)).toContainText("Someone unseen");
  expect(await log.innerHTML()).not.toMatch(/Ghoul|Duke/);

  await expect(card(gm, secret)).toContainText("Unseen by the players: Ghoul (1)");
  await press(card(gm, secret), "GM's tools", "Reveal everything");
  await expect(card(player, secret)).toContainText("Ghoul (1)");
  await expect(chatMessage(player, secret)).not.toContainText("Someone unseen");
  await press(card(gm, secret), "GM's tools");
  await card(gm, secret).locator('[data-act="-1:undo"]').click();
  await expect(log).not.toContainText("Ghoul");
  await press(card(gm, trial), "GM's tools", "Reveal everything");
  await expect(chatMessage(player, trial)).toContainText("Ghoul (1)");

  const studied = await gm.evaluate(
    async ([actor, subject]) => {
      const order = { actor, attribute: "Prowess", target: fromUuidSync(subject), minutes: 5 };
      return (await game.system.api.assess(order)).id;
    },
    [wren, lurker.actorUuid],
  );
  await expect(card(player, studied)).toContainText("Assess Someone unseen");
  await press(card(gm, studied), "GM's tools", "Reveal everything");
  await expect(card(player, studied)).toContainText("Assess Ghoul (1)");

  const asked = { procedure: "grit", actors: [duke], title: "Fasting", audience: "asked" };
  const request = await post(gm, "request", asked);
  await press(card(gm, request), /^Begin/);
  await table.settle();
  await expect(log).not.toContainText("Fasting");
  await press(card(gm, request), "GM's tools", "Reveal everything");
  await expect(log.locator(".ff-card", { hasText: "Mustered" }).last()).toContainText("Fasting");
  await gm.evaluate(async () => (await game.scenes.getName("Elsewhere").tokens.contents[0].delete()).id);
  await table.reload(player);
  await expect(log).toContainText("Fasting");
  await expect(log).not.toContainText("Duke");
});

test("nothing that was meant to be private goes public unasked", async ({ table }) => {
  const { wren, ghoul } = await createCast(table);
  const rat = await table.createToken(await table.createActor({ name: "Rat", type: "npc" }));
  const token = await table.createToken(wren);
  const [gm, player, other] = await join(table, "Gamemaster", "Player 1", "Player 2");
  const sheet = await openSheet(gm, ghoul);
  await setChatMode(gm, "gm");
  await target(gm, rat);
  await quickRoll(sheet, "Claws");
  await expect(chatMessage(gm)).toHaveCount(1);
  await target(gm, token);
  await quickRoll(sheet, "Prowess");
  await gm.getByRole("button", { name: "Only those involved" }).click();
  await pressToRoll(card(player, await lastId(table)), "Cast Lots", 4, 2);
  const asked = { procedure: "lots", actors: [wren], ...CASTING };
  await pressToRoll(card(player, await post(gm, "request", { ...asked, audience: "asked" })), "Cast Lots", 4, 2);
  await table.settle();
  await expect(player.locator(ROWS)).toHaveCount(2);
  await expect(chatMessage(other)).toHaveCount(0);

  const open = await post(gm, "request", { ...asked, conceal: "nothing" });
  await press(card(gm, open), "GM's tools", /^Conceal/);
  await table.settle();
  await gm.evaluate(() => document.activeElement.blur());
  await gm.keyboard.press("Shift+H");
  await dialog(gm)
    .getByRole("button", { name: /^Repeat/ })
    .click();
  await expect(other.locator(ROWS)).toHaveCount(2);
  expect(table.stored("ChatMessage").at(-1).system.setup.conceal).toBe("difficulty");
});

test("what unassessed gear does counts in a roll, and is named once it is assessed @both", async ({ table }) => {
  const { wren } = await createCast(table);
  await table.createToken(wren);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const ring = await gm.evaluate(async (uuid) => {
    const effects = [{ type: "condition", name: "Leaden", transfer: true, system: { modifier: -1 } }];
    const gear = { name: "Ring", type: "gear", system: { unassessed: true }, effects };
    return (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [gear]))[0].uuid;
  }, wren);
  const sheet = await openSheet(player, wren);
  await post(player, "roll.lots", { actor: wren, ...CASTING });
  const [{ data }] = Object.values(table.stored("ChatMessage")[0].system.moves);
  expect(data.modifiers).toEqual([{ name: "", value: -1, source: "condition" }]);
  expect(await player.locator("body").innerHTML()).not.toContain("Leaden");
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).update({ system: { unassessed: false } })).id, ring);
  await expect(sheet).toContainText("Leaden");
});
