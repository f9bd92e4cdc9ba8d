import type { Locator, Page } from "@playwright/test";
import { chatMessage, drop, expect, forceDice, openSheet, say, target, test } from "../support/index.ts";
import { ATTRIBUTES, cardOn, post, press, takeNotifications } from "./party.ts";

/** Whatever could be taken for markup, a template, a link, a roll, a gap, a pattern, a path or code. */
const HOSTILE = `"'><i class="injected" onclick="x">&amp;</textarea>{{t "a"}}{{{b}}}{name}{words} $& $1 \${c} \`\\ @d.e @UUID[Actor.f]{g} [[1d6]] [[/lots]] a.b.-=c`;
const text = (label) => `${label} ${HOSTILE}`;
const lines = (label) => `${text(label)}\n  second line\n\nfourth`;

async function expectShown(where: Locator, ...labels: string[]) {
  for (const label of labels) await expect(where).toContainText(text(label));
  const { length } = await where.page().locator(".injected, .content-link, .inline-roll, .ff-link").all();
  expect(length, "elements made from a user's text").toBe(0);
}

/** Types into a sheet's field, and waits for the field to show what was stored. */
async function store(window: Locator, name: string, value: string) {
  const field = window.locator(`[name$="${name}"], [data-list="${name}"] input`).first();
  await field.fill(value);
  await field.blur();
  await expect(field).not.toHaveAttribute("data-draft");
  await expect(field).toHaveValue(value);
}

async function write(card: Locator, field: string, value: string, submit: string) {
  await card.locator(`[data-field="${field}"]`).fill(value);
  await expect(card.locator(`[data-field="${field}"]`)).toHaveValue(value);
  await press(card, submit);
}

function closeWindows(page: Page) {
  return page.evaluate(async () => {
    const open = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
    for (const app of open) await app.close({ animate: false });
  });
}

async function submit(page: Page, fields: Record<string, string>, ...faces: number[]) {
  const dialog = page.locator(".ff-dialog");
  for (const [name, value] of Object.entries(fields)) await dialog.locator(`[name="${name}"]`).fill(value);
  for (const [name, value] of Object.entries(fields))
    await expect(dialog.locator(`[name="${name}"]`)).toHaveValue(value);
  await forceDice(page, ...faces);
  await dialog.locator("button.ff-primary[type=submit]").click();
  await expect(dialog).toHaveCount(0);
}

test("what is typed on a sheet stays text on sheets, dialogs, cards, titles, notices and macros", async ({ table }) => {
  await table.createUser(text("user"));
  const items = [
    ...ATTRIBUTES,
    { name: "Bolt", type: "effect", system: { features: [{ name: "", rank: 2 }], bonuses: [""] } },
    { name: "Keen", type: "advantage", system: { value: 1 } },
    { name: "Picks", type: "gear", system: { circumstance: 2 } },
  ];
  const actor = await table.createActor({ name: "Wren", owners: [text("user")], items });
  const foe = await table.createToken(await table.createActor({ name: "Eel", type: "npc" }), { name: text("token") });
  const [force, , , effect, advantage, gear] = table.stored("Actor")[0].items.map(({ _id }) => `${actor}.Item.${_id}`);
  const player = await table.join(text("user"));
  const dialog = player.locator(".ff-dialog");

  for (const [uuid, fields] of [
    [actor, { name: "actor" }],
    [force, { name: "force" }],
    [effect, { name: "effect", features: "feature", bonuses: "bonus", attribute: "force" }],
    [advantage, { name: "advantage", situation: "when" }],
    [gear, { name: "gear", qualities: "qualities", situation: "where" }],
  ]) {
    const window = await openSheet(player, uuid);
    for (const [name, label] of Object.entries(fields)) await store(window, name, text(label));
    await expectShown(window.locator(".window-title"), fields.name);
    await closeWindows(player);
  }
  const sheet = await openSheet(player, actor);
  await sheet.locator("[data-pane=kit]").click();
  await expectShown(sheet, "effect", "feature", "bonus", "advantage", "when", "gear", "qualities", "where");
  await sheet.locator("[data-pane=rolls]").click();

  await test.step("a Task", async () => {
    await sheet.getByRole("button", { name: "Locks" }).click();
    await expectShown(dialog, "actor", "advantage", "when", "gear", "where");
    for (const label of ["advantage", "gear"]) await dialog.getByText(text(label)).click();
    await dialog.getByRole("button", { name: "−1" }).click();
    await submit(player, { "circumstance-0": text("circumstance") }, 5, 5);
    await expectShown(chatMessage(player), "actor", "advantage", "gear", "circumstance");
  });

  await test.step("a conversion's line, and a notification", async () => {
    await sheet.getByRole("button", { name: "Story Points: one more" }).click();
    await sheet.getByRole("button", { name: "Chronicle" }).click();
    await expectShown(sheet.locator(".ff-chronicle").first(), "user");
    await closeWindows(player);
    await post(player, "roll.lots", { actor }, 2, 3);
    await say(player, "/task Nonesuch 3");
    await expectShown(player.locator("#notifications"), "actor");
    await takeNotifications(player);
  });

  await test.step("an Effect from the hotbar, against a token", async () => {
    await drop(player.locator('#hotbar [data-slot="1"]'), { type: "Item", uuid: effect });
    await target(player, foe);
    await player.getByRole("button", { name: `${text("effect")} (${text("actor")})` }).click();
    await expectShown(dialog, "force", "effect", "feature", "token");
    await dialog.getByRole("button", { name: "+2" }).click();
    await submit(player, {}, 6, 5, 4, 1, 1, 1);
    const card = cardOn(player);
    await expectShown(card, "force", "actor", "token");
    await press(card, "0:pickOnly");
    await expectShown(card, "feature", "bonus");
    await press(card, "0:spend");
    await expectShown(card, "effect", "feature", "user");
  });

  await test.step("formulas", async () => {
    const formulas = await player.evaluate(() =>
      game.messages.contents.flatMap(({ rolls }) => rolls.map((roll) => roll.formula)),
    );
    expect(formulas).toEqual(["2d10[task]", "1d4[weal] + 1d4[woe]", "3d6[focus] + 1d6[burden]"]);
    const names = await player.evaluate((uuid) => Object.keys(fromUuidSync(uuid).getRollData().attributes), actor);
    expect(names.toSorted()).toEqual([expect.stringMatching(/^force-[a-z\d-]+$/), "locks", "prowess"]);
    for (const { content } of table.stored("ChatMessage")) expect(content).toMatch(/^<p>[\w /]+<\/p>$/);
  });
});

test("what is typed on a card or in a request stays text, line breaks and all", async ({ table }) => {
  const actor = await table.createActor({ name: text("actor"), owners: ["Player 1"], items: ATTRIBUTES });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const [gms, own] = [cardOn(gm), cardOn(player)];
  const verbatim = (where, label) => expect.poll(() => where.textContent()).toContain(lines(label));

  await test.step("a request, and a result written for it", async () => {
    await gm.evaluate(() => void game.system.api.follow("/lots Prowess"));
    await submit(gm, { note: lines("note"), title: text("heading") });
    await verbatim(gms, "note");
    await expectShown(await openSheet(player, actor), "heading");
    await closeWindows(player);
    await press(own, "0:roll", 4, 1);
    await press(own, "0:write");
    await write(own, "0:words", lines("result"), "0:write.submit");
    await verbatim(gms.locator(".ff-quote"), "result");
    await expectShown(gms.locator(".ff-history"), "result", "actor");
    await expectShown(gms.locator(".ff-form"), "actor");
    expect(await gm.evaluate(() => game.messages.contents[0].export())).toContain(text("heading"));
  });

  await test.step("complications and the scene", async () => {
    await post(player, "roll.pool", { actor, attribute: "Force", burden: 3, opposition: 3 }, 6, 4, 5, 6);
    await press(own, "0:pickOnly");
    await press(own, "0:clear");
    await own.getByRole("button", { name: "More: Complication" }).click();
    await own.getByRole("button", { name: "More: Give Waste" }).click();
    await write(own, "0:complications.0", text("complication"), "0:spend");
    await write(gms, "0:good", text("scene"), "0:scene");
    await expectShown(own, "complication", "scene");
  });

  await test.step("an Extraordinary Result and an Assessment", async () => {
    await post(player, "roll.task", { actor, attribute: "Locks", level: 0 }, 8, 8);
    await press(own, "0:describe");
    await write(own, "0:words", lines("impact"), "0:describe.submit");
    await verbatim(gms.locator(".ff-quote"), "impact");
    await post(player, "assess", { actor, attribute: "Prowess", target: text("thing"), minutes: 60 });
    await gms.locator('[data-field="0:assess.tier"]').fill("1");
    await write(gms, "0:assess.qualities", lines("answer"), "0:assess.send");
    await verbatim(own, "answer");
    await expectShown(own, "thing");
  });

  await test.step("a Test of Grit", async () => {
    await player.evaluate(() => void game.system.api.follow("/grit"));
    await submit(player, { task: text("task"), kind: text("kind") });
    await press(own, "0:add.1");
    await write(own, "0:line.0", text("line"), "0:risk");
    await press(own, "0:face.1");
    await write(own, "0:risk", text("risk"), "0:risk.submit");
    await expectShown(gms, "risk");
    await press(own, "0:face", 1);
    await press(own, "0:note.0");
    await write(own, "0:note.0", lines("diary"), "0:note.submit");
    await verbatim(gms, "diary");
    await expectShown(gms, "task", "kind", "line", "risk");
    await gm.keyboard.press("Escape");
    await gm.locator(".ff-open-party").dispatchEvent("click");
    await expectShown(gm.locator(".ff-party"), "actor", "task");
    await closeWindows(gm);
    const sheet = await openSheet(player, actor);
    await expectShown(sheet, "task", "kind", "risk");
    await sheet.locator("button[data-procedure=grit]").click();
    await player.locator(".ff-dialog").getByText(text("kind")).click();
    await expect(player.locator(".ff-dialog [name=kind]")).toHaveValue(text("kind"));
    await closeWindows(player);
  });

  await test.step("a command, and a link's label and task on the hotbar", async () => {
    await say(player, `/task ${HOSTILE}`);
    await expect(player.locator("#notifications")).toContainText(HOSTILE);
    const [label, task] = [`"'><i class="injected">\${c} $& \``, `a"); throw 1; // <b> $& \${c} {{d`];
    const escaped = await player.evaluate(
      (raw) => raw.map((one) => foundry.utils.escapeHTML(one)),
      [label.replace("{c}", ""), task],
    );
    await table.seed("ChatMessage", [
      { author: table.userId("Player 1"), content: `[[/grit ${escaped[1]}]]{${escaped[0]}}` },
    ]);
    const link = chatMessage(player).locator(".ff-link");
    await expect(link).toHaveText(label.replace("{c}", ""));
    await link.dragTo(player.locator('#hotbar [data-slot="1"]'));
    await player.locator('#hotbar [data-slot="1"] button').click();
    await expect(player.locator(".ff-dialog [name=task]")).toHaveValue(task);
    await expect(player.locator(".injected")).toHaveCount(0);
  });
});
