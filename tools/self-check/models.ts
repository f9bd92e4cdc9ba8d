import { despiteRaces } from "../../src/host/races.ts";
import { t } from "../../src/host/text.ts";
import { ATTRIBUTE, itemOf, ITEMS, newActor } from "./samples.ts";
import { api, type Check, find, iconsOn, opened, same, undoings, until, settingOf } from "./probe.ts";

const FORMULAS = {
  PoolRoll: "2d6[focus] + 1d6[burden]",
  LotsRoll: "1dl[weal] + 1d4[woe]",
  TaskRoll: "2d10[task]",
  AdversityRoll: "1d6[adversity]",
};

function throws(action: () => unknown): boolean {
  try {
    action();
    return false;
  } catch {
    return true;
  }
}

async function loading(): Promise<void> {
  same("game.i18n.has", game.i18n.has("FOURFOLD.selfCheck.title"), true);
  // A module may have taken the helper's name.
  same("Handlebars.helpers.ffText", Handlebars.compile('{{{ffText "selfCheck.title"}}}')({}), t("selfCheck.title"));
  same("fourfold.reality", typeof settingOf("reality"), "number");
  same("fourfold.quickRoll", typeof settingOf("quickRoll"), "boolean");
  same("ui.chat.notify", typeof foundry.utils.getProperty(ui.chat, "notify"), "function");
  same(
    "ui.sidebar.expanded, ui.chat.active",
    [typeof ui.sidebar.expanded, typeof ui.chat.active],
    ["boolean", "boolean"],
  );
  await game.time.sync();
  same("game.time.serverTime", Number.isFinite(game.time.serverTime), true);
  const card = Object.assign(document.createElement("div"), { className: "fourfold ff-card theme-light" });
  undoings.push(() => card.remove());
  document.body.append(card);
  same(".ff-card background", getComputedStyle(card).backgroundColor === "rgba(0, 0, 0, 0)", false);
  card.dataset.tooltipText = ATTRIBUTE;
  game.tooltip.activate(card);
  undoings.push(() => game.tooltip.deactivate());
  same("#tooltip", document.querySelector("#tooltip")?.textContent, ATTRIBUTE);
  // Rounds are counted with nobody in the tracker. This combat is never stored.
  same("Combat#started", new Combat.implementation({ round: 1 }).started, true);
}

async function actors(): Promise<void> {
  const character = await newActor("character", {});
  const date = Date.parse(game.world.lastPlayed ?? "") + game.time.serverTime;
  same("game.world.lastPlayed", Math.abs(date - (character._stats.modifiedTime ?? 0)) < 60_000, true);
  const items: Item.Implementation[] = character.items.contents;
  const procedures = new Set(items.map(({ system }) => (system as { procedure: string }).procedure));
  const inUse = ["pool", "lots", "task"].filter(settingOf);
  same("items.system.procedure", [...procedures].toSorted(), inUse.toSorted());
  same("prototypeToken.actorLink", character.prototypeToken.actorLink, true);
  same("prototypeToken.sight.enabled", character.prototypeToken.sight.enabled, true);
  same("prototypeToken.texture.src", character.prototypeToken.texture.src, character.img);
  const npc = await newActor("npc");
  await npc.update({ system: { fallback: { task: 4 }, fed: false } });
  same("system.fallback", npc.system.fallback, { pool: 0, lots: 0, task: 4 });
  same("system.fed", npc.system.fed, false);
  await until("statuses: hungry", () => npc.statuses.has("hungry"));
  same("icons", iconsOn(npc), [t("statuses.hungry")]);
  await npc.toggleStatusEffect("hungry");
  await until("system.fed", () => npc.system.fed);
  await npc.update({ name: ATTRIBUTE });
  same("prototypeToken.name", npc.prototypeToken.name, ATTRIBUTE);
  same("@attributes.probe", (await new Roll("@attributes.probe", npc.getRollData()).evaluate()).total, 3);
}

async function items(): Promise<void> {
  const actor = await newActor("character");
  same("items.size", actor.items.size, ITEMS.length);
  const advantage = itemOf(actor, "advantage");
  await advantage.update({ system: { value: -1 } });
  same("img", advantage.img?.endsWith("/adversity.svg"), true);
  const effect = itemOf(actor, "effect");
  await effect.update({ system: { bonuses: [] } });
  same("system.bonuses", effect.system.bonuses, []);
  same("system.features", effect.system.features, [{ name: "Reach", rank: 2, stays: false }]);
  await effect.update({ system: { attribute: ATTRIBUTE } });
  await itemOf(actor, "attribute").update({ name: "Renamed" });
  await until("system.attribute", () => effect.system.attribute === "Renamed");
  const refuses = (item: Item.Implementation, system: object): boolean =>
    throws(() => item.updateSource({ system }, { dryRun: true }));
  same("validate", refuses(advantage, { value: 0 }), true);
}

/** Keys merge into an object in their order of arrival, which also decides between two moves written at once. */
async function ledger(): Promise<void> {
  const actor = await newActor("character");
  const awards = [5, 1, -2, 4, 3, -1];
  for (const portents of awards) await api.award(actor, { portents });
  const entries = Object.values(actor.system.ledger);
  same(
    "system.ledger",
    entries.map(({ amounts }) => amounts.portents),
    awards,
  );
  same("system.portents", actor.system.portents, 10);

  // Advancement stores an entry and a rating in one update.
  const [attribute] = actor.itemTypes.attribute;
  const [count, rating] = [actor.items.size, attribute!.system.rating === 1 ? 2 : 1];
  const entry = { reason: "adjust", amounts: { portents: -1 } };
  const both: object = { system: { ledger: { entry } }, items: [{ _id: attribute!.id, system: { rating } }] };
  await actor.update(both);
  const found = [actor.system.portents, actor.itemTypes.attribute[0]?.system.rating, actor.items.size];
  same("update({ system, items })", found, [9, rating, count]);
}

async function conditions(): Promise<void> {
  const actor = await newActor("npc");
  const ready = await fromUuid<Item.Implementation>("Compendium.fourfold.conditions.Item.conBadlyWounded0");
  await actor.createEmbeddedDocuments("Item", [ready!.toObject()]);
  const condition = (await until("effects", () => actor.effects.contents[0])) as ActiveEffect.OfType<"condition">;
  same("items.size", actor.items.size, ITEMS.length);
  same("system.features", condition.system.features, [{ name: "Harm", rank: 3 }]);
  same("system.injury", condition.system.injury, true);
  same("icons", iconsOn(actor), [condition.name]);
  // On 14 a temporary effect with no duration expires as soon as the world's time moves on.
  same("isTemporary", condition.isTemporary, game.release.generation < 14);
  await find(await opened(actor.sheet), "[data-condition-uuid]");
}

/** A write that lost a race is known by the words of its refusal, which Foundry shows through our own class. */
async function races(): Promise<void> {
  same("ui.notifications", ui.notifications instanceof CONFIG.ui.notifications, true);
  // These refusals are meant, so they are kept off the screen.
  Object.assign(ui.notifications, { error: () => undefined });
  undoings.push(() => Reflect.deleteProperty(ui.notifications, "error"));
  const actor = await newActor("npc");
  same("_stats.createdTime", typeof actor._stats.createdTime, "number");
  const _id = "selfCheck0000000";
  const twice = (write: () => Promise<unknown>): Promise<unknown> => Promise.all([write, write].map(despiteRaces));
  await twice(() => actor.createEmbeddedDocuments("ActiveEffect", [{ _id, name: ATTRIBUTE }], { keepId: true }));
  same("effects, made twice", actor._source.effects.length, 1);
  await twice(() => actor.deleteEmbeddedDocuments("ActiveEffect", [_id]));
  same("effects, deleted twice", actor.effects.size, 0);
}

async function rolls(): Promise<void> {
  for (const [name, formula] of Object.entries(FORMULAS)) {
    const Kind = CONFIG.Dice.rolls.find((one) => one.name === name) as typeof Roll | undefined;
    same("CONFIG.Dice.rolls", Kind?.name, name);
    const roll = await new Kind!(formula).evaluate({ allowInteractive: false });
    const revived = Roll.fromJSON(JSON.stringify(roll));
    same("Roll.fromJSON", [revived.constructor.name, revived.formula, revived.total], [name, formula, roll.total]);
  }
  const [lot] = new Roll("1dl").evaluateSync({ maximize: true }).dice;
  same("LotDie faces, for 3D dice", new (CONFIG.Dice.terms.l as typeof foundry.dice.terms.Die)({}).faces, 12);
  same("1dl", [lot?.constructor.name, lot?.results[0]?.result], ["LotDie", 4]);
}

export const MODEL_CHECKS: Check[] = [
  { name: "selfCheck.checks.loading", run: loading },
  { name: "selfCheck.checks.actors", run: actors },
  { name: "selfCheck.checks.items", run: items },
  { name: "selfCheck.checks.ledger", run: ledger },
  { name: "selfCheck.checks.conditions", run: conditions },
  { name: "selfCheck.checks.races", run: races },
  { name: "selfCheck.checks.rolls", run: rolls },
];
