import { drop, expect, notifications, openSheet, test } from "../support/index.ts";

const IMG = "icons/svg/skull.svg";
const ID = "fixedEffectId000";

test("effects keep to their actor or token, their owners and their ids, and outlast a restart", async ({ table }) => {
  const hero = await table.createActor({ name: "Wren", owners: ["Player 1"] });
  const items = [{ name: "Ring", type: "gear" }];
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc", items, effects: [{ name: "Drowned" }] });
  const [first, second] = [await table.createToken(ghoul), await table.createToken(ghoul)];
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const create = (page, uuid, ...effects) =>
    page.evaluate(
      async ([on, data]) =>
        (await fromUuid(on)).createEmbeddedDocuments("ActiveEffect", data, { keepId: true }).then(
          (created) => created.map(({ id }) => id).join(),
          (error) => error.message,
        ),
      [uuid, effects],
    );
  await player.evaluate(() => {
    globalThis.heard = [];
    for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"]) {
      Hooks.on(hook, ({ name, target }) => heard.push(`${hook} ${name} ${target.uuid}`));
    }
  });

  expect(await create(player, hero, { _id: ID, name: "Cut" })).toBe(ID);
  expect(await create(player, hero, { name: "Other" }, { _id: ID, name: "Again" })).toMatch(/already exists/);
  expect(await create(player, first.actorUuid, { name: "Held" })).toMatch(/lacks permission/);
  expect(table.takeErrors(/lacks permission/)).toHaveLength(1);
  expect(await notifications(player)).toContainEqual(expect.stringContaining("Someone else got there first"));
  expect(await create(gm, first.actorUuid, { _id: ID, name: "Held" })).toBe(ID);
  await gm.evaluate(
    async ([uuid, id]) => {
      const actor = await fromUuid(uuid);
      await actor.effects.get(id).update({ name: "Held fast" });
      await actor.effects.getName("Drowned").delete();
      await actor.items
        .getName("Ring")
        .createEmbeddedDocuments("ActiveEffect", [{ name: "Ward", statuses: ["sleep"] }]);
    },
    [first.actorUuid, ID],
  );
  await table.settle();
  expect(await player.evaluate(() => heard)).toEqual([
    `createActiveEffect Cut ${hero}`,
    `createActiveEffect Held ${first.actorUuid}`,
    `updateActiveEffect Held fast ${first.actorUuid}`,
    `deleteActiveEffect Drowned ${first.actorUuid}`,
    `createActiveEffect Ward ${first.actorUuid}`,
  ]);

  const applied = () =>
    player.evaluate(
      (uuids) =>
        uuids
          .map((uuid) => fromUuidSync(uuid))
          .map(({ appliedEffects, statuses }) => [...appliedEffects.map(({ name }) => name), ...statuses]),
      [hero, first.actorUuid, second.actorUuid, ghoul],
    );
  const expected = [["Cut"], ["Held fast", "Ward", "sleep"], ["Drowned"], ["Drowned"]];
  expect(await applied()).toEqual(expected);
  await table.restart();
  expect(await applied()).toEqual(expected);
});

test("a token shows the icons that its generation would, and its HUD toggles a status", async ({ table }) => {
  const effects = [
    { name: "Plain" },
    { name: "Status", statuses: ["other"] },
    { name: "Always", showIcon: 2 },
    { name: "Timed", duration: { rounds: 2, value: 2 } },
    { name: "Off", statuses: ["off"], showIcon: 2, disabled: true },
  ].map((effect) => ({ ...effect, img: IMG }));
  await table.createToken(await table.createActor({ name: "Wren", owners: ["Player 1"], effects }));
  const player = await table.join("Player 1");
  const icons = () => player.locator(".token-effects img").evaluateAll((images) => images.map(({ alt }) => alt));
  const shown = [table.generation === 13 ? "Status" : "Always", "Timed"];
  expect(await icons()).toEqual(shown);

  await player.getByRole("button", { name: "Statuses of Wren" }).click();
  await player.getByRole("button", { name: "Dead", pressed: false }).click();
  await expect.poll(icons).toEqual([...shown, "Dead"]);
  await player.getByRole("button", { name: "Dead", pressed: true }).click();
  await expect.poll(icons).toEqual(shown);

  const answers = await player.evaluate(async (_id) => {
    CONFIG.statusEffects.push({ id: "wet", _id, name: "Wet", img: "icons/svg/sleep.svg" });
    const toggle = (active) => game.user.character.toggleStatusEffect("wet", { active });
    return [(await toggle(true)).id, await toggle(true), await toggle(false), await toggle(false)];
  }, ID);
  expect(answers).toEqual([ID, true, false, undefined]);
});

test("a sub-type of effect has its model, and one dropped on a sheet is copied", async ({ context, table }) => {
  await context.addInitScript(() =>
    addEventListener("sandboxInit", () => {
      const { ActiveEffectTypeDataModel, fields } = foundry.data;
      (game.system.documentTypes.ActiveEffect ??= {}).burn = {};
      CONFIG.ActiveEffect.dataModels.burn = class extends (
        (ActiveEffectTypeDataModel ?? foundry.abstract.TypeDataModel)
      ) {
        static defineSchema() {
          return { ...(ActiveEffectTypeDataModel && super.defineSchema()), depth: new fields.NumberField({ max: 5 }) };
        }
      };
    }),
  );
  const hero = await table.createActor({ name: "Wren" });
  const effects = [{ _id: ID, name: "Scorched", type: "burn", system: { depth: 9 } }];
  const [torch] = await table.seed("Item", [{ name: "Torch", type: "gear", effects }]);
  const gm = await table.join("Gamemaster");
  await drop(await openSheet(gm, hero), { type: "ActiveEffect", uuid: `Item.${torch}.ActiveEffect.${ID}` });
  await table.settle();
  expect(table.stored("Actor")[0].effects.map(({ name, system }) => [name, system])).toEqual([
    ["Scorched", table.generation === 13 ? { depth: 5 } : { changes: [], depth: 5 }],
  ]);
});
