import { readFile } from "node:fs/promises";
import { attributes, dialog } from "./support/dialogs.ts";
import { chatMessage, expect, forceDice, openSheet, target, test } from "./support/index.ts";
import { misfits } from "./support/misfits.ts";

/** Every vowel takes an accent, so a word with a plain one came from neither the language file nor a user. */
const accent = (text) => text.replaceAll(/[aeiou]/gi, "$&\u0301").normalize();

/** Each word grows by at least 30%, and the `{gaps}` stay. */
const pseudo = (text) =>
  text.replaceAll(/{\w+}|[a-z]+/gi, (word) =>
    word.startsWith("{") ? word : accent(word + word.slice(-Math.ceil(word.length * 0.3))),
  );

const NAME = accent("Wilhelmina Featherstonehaugh of Marwood");
const USERS = ["Gamemaster", "Assistant", "Player"];
/** The welcome window names them as their compendium does, which the language file does not translate. */
const READY_CHARACTERS = ["Ashlock", "Ilse", "Marrow", "Pell", "Quickwater", "Tock"];

const translate = (words) => JSON.stringify(words, (_, value) => (typeof value === "string" ? pseudo(value) : value));
const press = (within, english) =>
  within
    .getByRole("button", { name: pseudo(english) })
    .first()
    .click();
const item = (type, name, system) => ({ type, name, system });
const named = (items) => items.map(({ name, ...rest }) => ({ name: pseudo(name), ...rest }));

/** A tab loads its strings once, so this is the language of those that join from now on. */
async function usePseudoLanguage(context) {
  const body = translate(JSON.parse(await readFile("dist/lang/en.json", "utf8")));
  await context.route("**/systems/fourfold/lang/en.json", (route) => route.fulfill({ body }));
}

async function seat(table) {
  const features = [{ name: pseudo("Protection"), rank: 2 }];
  const situation = pseudo("Dealing with guards and soldiers");
  const items = named([
    ...attributes("pool", { Force: 2, Counter: -1 }, { focus: 2, burden: 2 }),
    ...attributes("lots", { Prowess: 4, Survival: 3, Subterfuge: 5, Ingenuity: 3, Willpower: 2, Intuition: 2 }),
    ...attributes("task", { Athletics: 7, Craft: 3, Locks: 4, Lore: 0, Persuasion: 9 }),
    item("effect", "Shield Rush", { features, bonuses: [pseudo("Cover an ally")] }),
    item("advantage", "Old Soldier", { value: 2, situation }),
    item("gear", "Lockpicks", { tier: 3, circumstance: 1, situation, qualities: situation }),
    item("gear", "Staff", { tier: 5, unassessed: true }),
  ]);
  const ledger = { start: { reason: "award", amounts: { portents: 9, storyPoints: 2 } } };
  const actor = await table.createActor({ name: `${NAME}s`, owners: ["Player 1"], items, system: { ledger } });
  const friend = await table.createActor({ name: accent("Ilse"), owners: ["Player 1"], items, system: { ledger } });
  const foe = await table.createToken(await table.createActor({ name: `${NAME}z`, type: "npc", items }));
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const call = async (page, method, order, ...faces) => {
    await forceDice(page, ...faces);
    const given = { ...order, ...(order.attribute && { attribute: pseudo(order.attribute) }) };
    await page.evaluate(
      async ([path, args]) => (await foundry.utils.getProperty(game.system.api, path)(args)).id,
      [method, given],
    );
    await table.settle();
  };
  const fits = async (what, root, names = []) => {
    await table.settle();
    const { faults, english } = await root.evaluate(misfits);
    expect.soft([...faults, ...english.filter((word) => ![...USERS, ...names].includes(word))], what).toEqual([]);
  };
  return { actor, friend, foe, gm, player, call, fits };
}

test.describe("in a language 30% longer, with a name of 40 letters", () => {
  test.use({ world: { firstStart: true }, viewport: { width: 1366, height: 900 } });
  test.skip(({ generation }) => generation === 13, "The layout is the same on both generations.");
  test.describe.configure({ timeout: 240_000 });
  test.beforeEach(({ context }) => usePseudoLanguage(context));

  test("every window fits and has no English left", async ({ table }) => {
    const { actor, friend, foe, gm, player, call, fits } = await seat(table);
    const close = (window) => window.getByRole("button", { name: "Close Window" }).click();
    await fits("welcome", gm.locator(".ff-welcome"), READY_CHARACTERS);
    await close(gm.locator(".ff-welcome"));
    await call(player, "roll.grit", { actor, task: pseudo("Ring the bell until dawn") });
    await call(gm, "request", { procedure: "task", actors: [actor, friend], attribute: "Locks" });

    for (const [page, uuid] of [
      [gm, foe.actorUuid],
      [player, actor],
    ]) {
      const sheet = await openSheet(page, uuid);
      for (const mode of ["play", "edit"]) {
        for (const pane of ["story", "kit", "rolls"]) {
          await sheet.locator(`button[data-pane="${pane}"]`).click();
          await fits(`${pane} of ${uuid} in ${mode} mode`, sheet.locator(".window-content"));
        }
        await sheet.locator(".ff-mode").click();
      }
    }
    await close(gm.locator(".ff-sheet"));

    await gm.evaluate(async (of) => (await fromUuidSync(of).update({ "system.making": true })).id, friend);
    const guide = await openSheet(gm, friend);
    for (const step of ["pool", "task", "grit"]) {
      await guide.locator(`.ff-steps [data-step="${step}"]`).click();
      await fits(`the guide's step for ${step}`, guide.locator(".window-content"));
    }
    await close(guide);

    const sheet = player.locator(".ff-sheet");
    for (const tokens of [[], [foe]]) {
      await target(player, ...tokens);
      for (const button of ["Force", "Prowess", "Athletics", "Assess", "Start a Test of Grit"]) {
        await press(sheet.locator(".ff-pane"), button);
        await fits(`dialog ${button} ${tokens.length}`, dialog(player));
        await close(dialog(player));
      }
    }
    await target(player);
    await press(sheet.locator(".ff-pane"), "Locks");
    await dialog(player).getByLabel(pseudo("Task Level"), { exact: true }).selectOption("3");
    await fits("the odds of a Task", dialog(player));
    await close(dialog(player));
    const { _id, items } = table.stored("Actor").find(({ name }) => name === `${NAME}s`);
    for (const { _id: id, type } of [items[0], ...items.slice(-6)]) {
      const window = await openSheet(player, `Actor.${_id}.Item.${id}`);
      await fits(`item ${type} ${id}`, window);
      await close(window);
    }

    await gm.getByRole("button", { name: "Actors" }).click();
    await press(gm, "Party");
    await expect(gm.locator(".ff-party .ff-attacks")).toBeVisible();
    for (const name of await gm.locator(".ff-party .ff-unfold").all()) await name.click();
    await fits("party", gm.locator(".ff-party"));
    await press(gm, "Ask for a roll");
    for (const procedure of ["FOCUS/BURDEN Test", "Cast Lots", "Task", "Test of Grit"]) {
      await dialog(gm)
        .getByRole("radio", { name: pseudo(procedure) })
        .check();
      await fits(`request for ${procedure}`, dialog(gm));
    }
  });

  test("every kind of card fits and has no English left", async ({ table }) => {
    const { actor, friend, foe, gm, player, call, fits } = await seat(table);
    await gm.getByRole("button", { name: "Close Window" }).click();
    const [mine, theirs] = [player, gm].map((page) => chatMessage(page).locator(".ff-card"));
    const both = async (what) => {
      await fits(`${what} player`, mine);
      await fits(`${what} GM`, theirs);
    };
    const step = async (card, button, ...faces) => {
      await forceDice(card.page(), ...faces);
      await press(card, button);
      await both(button);
    };
    const words = pseudo("I never hear properly again");

    const pool = { actor, attribute: "Force", effect: pseudo("Shield Rush") };
    await call(
      player,
      "roll.pool",
      { ...pool, focus: 6, burden: 6, opposition: 2 },
      1,
      3,
      4,
      5,
      6,
      6,
      1,
      2,
      2,
      3,
      5,
      6,
    );
    await both("pick");
    await mine.locator(".ff-pool").last().getByRole("button").first().click();
    await step(mine, "Take this pair");
    await step(theirs, "GM's tools");
    await step(theirs, "Correct");
    await target(player, foe);
    const sheet = await openSheet(player, actor);
    await press(sheet, "Shield Rush");
    await forceDice(player, 4, 5, 6, 1, 2, 3, 1, 2, 3, 4, 5, 6);
    await press(dialog(player), "Roll");
    await both("contest");
    await step(mine, "Spend by hand");
    await step(mine, "Spend");

    await call(player, "roll.lots", { actor, attribute: "Subterfuge", difficulty: 1 }, 1, 1);
    await step(mine, "Write the");
    await mine.getByRole("textbox").fill(words);
    await step(mine, "Propose");
    await step(mine, "Re-tell");
    await forceDice(player, 4, 1);
    await press(mine.locator(".ff-form"), "Re-tell");
    await step(mine, "Try again");
    await call(gm, "roll.lots", { visibility: "gm" }, 4, 4);
    await both("secret");

    await call(player, "assess", { actor, attribute: "Ingenuity", target: pseudo("The vault door"), minutes: 5 });
    await theirs.getByRole("textbox").first().fill("5");
    await both("assess");
    await step(theirs, "Send the answer");

    const modifiers = {
      circumstances: [2, 1, { name: pseudo("Darkness"), value: -3 }],
      advantages: [pseudo("Old Soldier")],
    };
    await call(player, "roll.task", { actor, attribute: "Athletics", level: 3, ...modifiers }, 10, 9);
    await both("extraordinary");
    await call(gm, "request", { procedure: "task", actors: [actor, friend], attribute: "Locks", note: words });
    await step(mine, "Roll", 3, 4);
    await step(mine, "Roll", 6, 5);

    await call(player, "roll.grit", { actor, task: pseudo("Ring the bell until dawn") });
    await press(mine, "Disadvantage");
    await press(mine, "Take a Risk");
    await mine.getByRole("textbox").last().fill(words);
    for (const face of (await mine.locator(".ff-faces button").all()).slice(1)) await face.click();
    await both("risk");
    await step(mine, "Commit");
    await step(mine, "Roll the Starting Challenge", 6);
    await step(mine, "Roll the Abiding Challenge", 6);
  });
});

test("nothing that is stored depends on the language of whoever writes it", async ({ table, context }) => {
  const spear = item("effect", "Spear", { features: [{ name: "Harm", rank: 2 }] });
  const items = [...attributes("pool", { Force: 9 }), ...attributes("lots", { Prowess: 6 }), spear];
  const actor = await table.createActor({ name: "Wren", owners: ["Player 1"], items });
  const foe = await table.createToken(await table.createActor({ name: "Ghoul", type: "npc" }));
  const unseen = await table.createToken(await table.createActor({ name: "Lurker", type: "npc" }), { hidden: true });
  await table.leave(await table.join("Gamemaster"));
  await usePseudoLanguage(context);
  const [keeper, player] = [await table.join("Assistant"), await table.join("Player 1")];

  const sheet = await openSheet(player, actor);
  await target(player, foe);
  await sheet.getByRole("button", { name: "Prowess" }).first().click();
  await forceDice(player, 2, 2);
  await dialog(player).locator(".ff-dialog-foot .ff-primary").click();
  await keeper.evaluate(
    async ([wren, lurker]) => {
      const { roll, assess } = game.system.api;
      await Actor.implementation.create({ name: "Moss", type: "character" });
      await roll.lots({ actor: lurker, attribute: "Prowess", visibility: "public" });
      await assess({ actor: wren, attribute: "Prowess", target: "a door", minutes: 5 });
      await roll.grit({ actor: wren, task: "Row", visibility: "gm" });
    },
    [actor, unseen.actorUuid],
  );
  const wounds = () => table.stored("Scene")[0].tokens[0].delta?.effects;
  await expect.poll(wounds).toMatchObject([{ system: { injury: true } }]);
  await table.settle();
  const world = JSON.stringify(["Actor", "Scene", "ChatMessage", "Setting"].map((name) => table.stored(name)));
  expect(world.match(/\p{L}*[áéíóú]\p{L}*/giu)).toBeNull();
});
