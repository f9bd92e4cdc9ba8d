import type { Locator } from "@playwright/test";
import { expect, openSheet, test } from "../support/index.ts";
import { addCharacter, ATTRIBUTES, cardOn, movesOn, portentsOf, post, press, takeNotifications } from "./party.ts";

const NOT_WHOLE = ["", " ", "1.5", "1,5", "1e1", "0x1", "--1", "1 1", "one", "Infinity", "1000000", "9".repeat(400)];
const RANGE = /must be a whole number from −?\d+ to \d+\./;
const LONG = "A text on a card can have at most 2000 characters.";

/** Enters each value as typing does, in one trip to the page, and returns what the user is told of each. */
function tryEach(field: Locator, values: string[], button = "") {
  return field.evaluate(
    async (input, [typed, act]) => {
      const answers = [];
      for (const value of typed) {
        input.value = value;
        for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
        await sandbox.idle();
        if (act) input.closest(".fourfold").querySelector(act).click();
        await sandbox.idle();
        const inline = input.ariaInvalid && document.getElementById(input.getAttribute("aria-describedby"));
        const told =
          inline?.textContent ??
          sandbox.notifications
            .splice(0)
            .map(({ text }) => text)
            .join();
        answers.push({ told, kept: input.isConnected && input.value === value });
        ui.notifications.clear();
      }
      return answers;
    },
    [values, button],
  );
}

async function expectRefused(field: Locator, values: string[], message: RegExp | string, button?: string) {
  const told = message instanceof RegExp ? expect.stringMatching(message) : message;
  // A number on a sheet goes back to what is stored, which a refused one would hide.
  const kept = await field.evaluate((input) => !input.matches(".ff-sheet [data-min], [data-reverts]"));
  expect(await tryEach(field, values, button), String(field)).toEqual(values.map(() => ({ told, kept })));
}

test("every number refuses what is not whole and in range, keeps it, and takes any spelling", async ({ table }) => {
  const wren = await addCharacter(table, "Wren", "Player 1", [
    { name: "Bolt", type: "effect", system: { features: [{ name: "Range", rank: 2 }] } },
    { name: "Keen", type: "advantage", system: { value: 1 } },
    { name: "Picks", type: "gear" },
  ]);
  const eel = await table.createActor({ name: "Eel", type: "npc" });
  const items = table.stored("Actor")[0].items.map(({ _id }) => `${wren}.Item.${_id}`);
  const gm = await table.join("Gamemaster");
  const failed = await post(gm, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 2 }, 2, 1);
  const written = await post(gm, "roll.lots", { actor: wren }, 4, 1);
  const assessed = await post(gm, "assess", { actor: wren, attribute: "Prowess", target: "A door", minutes: 9 });
  await press(cardOn(gm, written), "0:write");
  await cardOn(gm, written).locator("textarea").fill("It opens.");
  await press(cardOn(gm, written), "0:write.submit");
  await table.settle();
  table.writes.length = 0;

  await test.step("sheets", async () => {
    let fields = 0;
    for (const uuid of [wren, eel, ...items]) {
      const sheet = await openSheet(gm, uuid);
      if ([wren, eel].includes(uuid)) await sheet.locator("[data-action=mode]").click();
      await table.settle();
      for (const field of await sheet.locator("[data-min]").all()) {
        // A blank Out at means that there is none.
        const mayBeBlank = (await field.getAttribute("name")).endsWith("outAt");
        await expectRefused(
          field,
          NOT_WHOLE.filter((typed) => !mayBeBlank || typed.trim()),
          RANGE,
        );
        fields++;
      }
      await gm.evaluate((of) => void fromUuidSync(of).sheet.close({ animate: false }), uuid);
    }
    expect(fields).toBe(19);
  });

  await test.step("dialogs", async () => {
    const dialog = gm.locator(".ff-dialog");
    const open = {
      pool: () => gm.evaluate((uuid) => void game.system.api.use(uuid), items[0]),
      lots: () => gm.evaluate((uuid) => void game.system.api.use(uuid), items[1]),
      request: () => gm.evaluate(() => void game.system.api.follow("/lots Prowess")),
      assess: async () =>
        (await openSheet(gm, wren))
          .locator("[data-action=mode]")
          .click()
          .then(() => gm.locator("[data-action=assess]").click()),
    };
    const names = {
      pool: ["difficulty"],
      lots: ["difficulty"],
      request: ["difficulty"],
      assess: ["minutes"],
    };
    for (const [kind, fields] of Object.entries(names)) {
      await open[kind]();
      for (const name of fields) {
        // A number to beat may be left out.
        const values = NOT_WHOLE.filter((value) => name !== "difficulty" || value.trim());
        await expectRefused(dialog.locator(`[name=${name}]`), values, RANGE, "[type=submit]");
      }
      await dialog.locator("input[type=text]").first().press("Escape");
      await expect(dialog).toHaveCount(0);
    }
    await gm.evaluate((of) => void fromUuidSync(of).sheet.close({ animate: false }), wren);
  });

  await test.step("cards", async () => {
    const refused = async (id, field, act, values = NOT_WHOLE) => {
      const input = cardOn(gm, id).locator(`[data-field="0:${field}"]`);
      await expectRefused(input, values, RANGE, `[data-act="0:${act}"]`);
      await input.fill("0");
    };
    await refused(written, "award.0", "accept.0");
    await refused(assessed, "assess.tier", "assess.send");
    await refused(assessed, "assess.adjustment", "assess.send");
    await press(cardOn(gm, failed), "0:again");
    await refused(failed, "modifier", "again.submit");
    for (const act of ["-1:tools", "0:correct"]) await press(cardOn(gm, failed), act);
    await refused(failed, "correct.rating", "correct.submit");
    await refused(failed, "correct.difficulty", "correct.submit", NOT_WHOLE.slice(2));
  });
  expect(table.writes).toEqual([]);

  await test.step("spellings", async () => {
    const tier = (await openSheet(gm, items.at(-1))).locator('[name="system.tier"]');
    for (const [typed, meant] of [
      ["−3", -3],
      [" +4 ", 4],
      ["– 5", -5],
      ["０７", 7],
      ["-0", 0],
    ]) {
      await tryEach(tier, [typed]);
      expect(table.stored("Actor")[0].items.at(-1).system.tier, typed).toBe(meant);
    }
  });
});

test("each limit refuses at once, names itself and loses nothing typed", async ({ table }) => {
  const wide = "界".repeat(2000);
  const system = { features: Array.from({ length: 12 }, () => ({ name: wide, rank: 1 })) };
  const wren = await addCharacter(table, "Wren", "Player 1", [{ name: "Epic", type: "effect", system }]);
  const ownership = { [table.userId("Player 2")]: 3 };
  const crowd = Array.from({ length: 50 }, (_, index) => ({ name: `Extra ${index}`, type: "character", ownership }));
  await table.seed(
    "Actor",
    crowd.map((extra) => ({ ...extra, items: ATTRIBUTES.slice(1, 2) })),
  );
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const dialog = gm.locator(".ff-dialog");

  await test.step("50 seats, and 2,000 characters in a dialog", async () => {
    await gm.evaluate(() => void game.system.api.follow("/lots Prowess"));
    for (const name of ["title", "note"]) {
      await expectRefused(dialog.locator(`[name=${name}]`), [`${wide}x`], LONG, "[type=submit]");
      await dialog.locator(`[name=${name}]`).fill(wide);
    }
    await dialog.locator("[type=submit]").first().click();
    await expect(dialog.getByRole("alert")).toHaveText("A card can hold at most 50 characters.");
    await expect(dialog.locator("[name=note]")).toHaveValue(wide);
    expect(table.stored("ChatMessage")).toEqual([]);
    await dialog.getByText("Extra 49").first().click();
    await dialog.locator("[type=submit]").first().click();
    await expect(cardOn(gm).locator(".ff-seat")).toHaveCount(50);
  });

  await test.step("2,000 characters on a card and on a sheet", async () => {
    const card = cardOn(player, await post(player, "roll.lots", { actor: wren }, 4, 1));
    await press(card, "0:write");
    await expectRefused(card.locator("textarea"), [`${wide}x`], LONG, '[data-act="0:write.submit"]');
    await card.locator("textarea").fill(wide);
    await press(card, "0:write.submit");
    await expect(cardOn(gm).locator(".ff-quote")).toContainText(wide);
    await expectRefused((await openSheet(player, wren)).locator("[name=name]"), [`${wide}x`], LONG);
    await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.close({ animate: false }), wren);
  });

  await test.step("64 kB", async () => {
    const id = await post(gm, "request", { procedure: "pool", actors: [wren], attribute: "Force" });
    const { held, release } = table.hold();
    await press(cardOn(player, id), "0:ask");
    const asked = player.locator(".ff-dialog");
    await asked.locator("[name=effect]").selectOption({ label: "Epic" });
    await asked.locator("[type=submit]").click();
    await expect(asked.getByRole("alert")).toHaveText("A move can be at most 64 kB. Shorten its texts.");
    await expect(asked.locator("[name=effect] :checked")).toHaveText("Epic");
    await asked.locator("[name=effect]").press("Escape");
    expect(held).toEqual([]);
    release();
  });

  await test.step("500 moves", async () => {
    const id = await post(player, "roll.lots", { actor: wren }, 4, 1);
    const stored = table.stored("ChatMessage").find(({ _id }) => _id === id);
    const { moves } = stored.system;
    const [[first, roll]] = Object.entries(moves);
    for (let count = 1; count < 499; count++) {
      const step = count % 2 ? { kind: "write", data: { words: "No." } } : { kind: "undo", data: {} };
      moves[`m${count}`] = { ...roll, ...step, parent: count > 1 ? `m${count - 1}` : first };
    }
    const [full] = await table.seed("ChatMessage", [{ ...stored, _id: null }]);
    const card = cardOn(player, full);
    await press(card, "0:retell", 4, 1);
    await expect.poll(() => movesOn(table, full).length).toBe(500);
    await press(card, "0:write");
    const limit = "A card holds at most 500 moves for each character.";
    await expectRefused(card.locator("textarea"), ["At last."], limit, '[data-act="0:write.submit"]');
    await press(card, "0:blot");
    await expect.poll(() => takeNotifications(player)).toEqual([limit]);
    expect(movesOn(table, full)).toHaveLength(500);
    expect(await portentsOf(player, wren)).toBe(4);
  });
});
