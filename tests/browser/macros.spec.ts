import { readFileSync } from "node:fs";
import { createWren, lastCard } from "./support/dialogs.ts";
import { expect, notifications, say, test } from "./support/index.ts";

/** Each with the number of links in its table. Macros that followed an earlier release's page must go on working. */
const MANUALS = {
  "docs/macros.md": 10,
  "tests/fixtures/format-1/macros.md": 8,
  "tests/fixtures/format-2/macros.md": 10,
};

/** Runs the code as a macro would, with the names that the manual's examples assume. */
const run = (page, uuid, code) =>
  page.evaluate(
    async ([of, body]) => {
      const AsyncFunction = (async () => {}).constructor;
      const assert = (holds) => {
        if (!holds) throw new Error(`An assertion failed in:\n${body}`);
      };
      await new AsyncFunction("api", "actor", "console", body)(game.system.api, fromUuidSync(of), { assert });
    },
    [uuid, code],
  );

async function followManual(table, path, linkCount) {
  const manual = readFileSync(path, "utf8");
  const wren = await createWren(table);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const links = [...manual.matchAll(/^\| `(\[\[(.*?)\]\].*?)` .*\| the (label|button) "(.*)" +\|$/gm)];
  expect(links).toHaveLength(linkCount);
  for (const [, link, command, kind, words] of links) {
    const seen = await player.evaluate(async (text) => {
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
      const { textContent, role } = new DOMParser().parseFromString(html, "text/html").querySelector(".ff-link");
      return [role ?? "label", textContent];
    }, link);
    expect(seen).toEqual([kind, words]);
    await say(gm, command);
    await table.settle();
  }
  expect(table.stored("ChatMessage")).toHaveLength(links.length);

  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  for (const code of examples) await run(gm, wren, code);
  await table.settle();
  const posts = examples.join("").match(/api\.(roll|assess|request|use|follow)/g);
  expect(table.stored("ChatMessage")).toHaveLength(links.length + posts.length);
  expect(await notifications(gm)).toEqual([expect.stringMatching(/^The Task ended in (success|failure)\.$/)]);
  expect(await player.evaluate((uuid) => fromUuidSync(uuid).system.portents, wren)).toBe(2);
}

for (const [path, linkCount] of Object.entries(MANUALS))
  test(`every example and link in ${path} works`, ({ table }) => followManual(table, path, linkCount));

test("the API names a wrong argument and posts nothing, and passes on what is right", async ({ table }) => {
  const wren = await createWren(table, { name: "Night eyes", type: "advantage", system: { value: 2 } });
  await table.createActor({ name: "Rat", type: "npc" });
  const player = await table.join("Player 1");
  const refusals = {
    'roll.pool({ actor, attribute: "Force", opposition: game.actors.getName("Rat"), visibility: "self" })':
      /cannot be that private/,
    "roll.pool()": /argument must be an object/,
    'roll.pool({ actor: "Actor.nobody", attribute: "Force" })': /actor must be an Actor or its UUID/,
    'roll.pool({ actor, attribute: "Locks" })': /attribute must be .*"Force"/,
    'roll.pool({ actor, attribute: "Force", focus: 7 })': /focus must be a whole number from 1 to 6/,
    'roll.pool({ actor, attribute: "Force", effect: "Kiss" })': /effect must be .*"Hammer blow"/,
    'roll.pool({ actor, attribute: "Force", opposition: "3" })': /opposition must be a whole number/,
    "roll.lots({ difficulty: 3 })": /attribute must be given with a difficulty/,
    'roll.lots({ visibility: "gmroll" })': /visibility must be one of "public"/,
    'roll.lots({ visiblity: "blind" })': /not "visiblity"/,
    'roll.task({ actor, attribute: "Locks", level: 10 })': /level must be a whole number from 0 to 9/,
    'roll.task({ actor, attribute: "Locks", circumstances: [1, 0] })': /circumstances\[1\] must be/,
    'roll.grit({ actor, task: " " })': /task must be a text of 1 to 2000/,
    'request({ procedure: "dice", actors: [actor] })': /procedure must be one of/,
    'request({ procedure: "lots", actors: [] })': /actors must be a list of 1 to 50/,
    'request({ procedure: "task", actors: [actor] })': /attribute must be/,
    'request({ procedure: "task", actors: [actor], attribute: "Lore", conceal: "reason" })': /conceal must be one of/,
    'request({ procedure: "lots", actors: [actor] })': /Only a GM can ask for a roll\./,
    'assess({ actor, attribute: "Prowess", target: 3, minutes: 1 })': /target must be/,
    "award(actor, { portents: 1.5 })": /portents must be a whole number/,
    "award(actor, { portents: -1 })": /they have 0/,
    'follow("/roll 1d6")': /command must be/,
  };
  for (const [call, words] of Object.entries(refusals)) {
    await expect(run(player, wren, `await api.${call}`), call).rejects.toThrow(words);
  }
  await run(
    player,
    wren,
    'Hooks.once("fourfold.preRoll", () => false); console.assert((await api.roll.lots()) === null)',
  );
  expect(table.writes).toEqual([]);

  const given = 'attribute: " LOCKS ", level: 0, circumstances: [-1], advantages: ["night eyes"], visibility: "blind"';
  await run(player, wren, `await api.roll.task({ actor: actor.uuid, ${given} })`);
  const moves = [{ data: { modifiers: [{ name: "Night eyes", value: 2 }] } }];
  expect(await lastCard(table)).toMatchObject({
    difficulty: 0,
    blind: true,
    seats: [{ attribute: "Locks" }],
    circumstances: [{ value: -1 }],
    moves,
  });
});
