import { sceneMap } from "../../src/host/scenes.ts";
import { t } from "../../src/host/text.ts";
import { cardOf, play, press } from "./card-controls.ts";
import { api, type Check, iconsOn, made, same, until } from "./probe.ts";
import { ATTRIBUTE, itemOf, ITEMS, newActor } from "./samples.ts";

const MAP = "systems/fourfold/assets/handouts/sallow-abbey.svg";

/** Places a token for each actor, in a scene of their own. */
async function placed(...actors: Actor.Implementation[]): Promise<TokenDocument.Implementation[]> {
  const tokens = actors.map((actor) => ({ ...actor.toObject().prototypeToken, actorId: actor.id }));
  const name = t("selfCheck.title");
  const data: object = { name, ...sceneMap(name, MAP), active: false, navigation: false, tokens };
  const scene = made(await Scene.implementation.create(data as Scene.CreateData));
  // Where no scene is active Foundry may activate this one, which must not change or go while it is being drawn.
  await until("canvas.ready", () => !scene.active || !canvas.initialized || (canvas.ready && canvas.scene === scene));
  return scene.tokens.contents;
}

async function unlinked(): Promise<void> {
  const npc = await newActor("npc");
  const [token, other] = await placed(npc, npc);
  const actor = token!.actor!;
  const condition = { _id: "selfCheck0000000", type: "condition" as const, name: ATTRIBUTE };
  await actor.createEmbeddedDocuments("ActiveEffect", [condition], { keepId: true });
  await actor.update({ name: ATTRIBUTE, system: { rested: false } });
  await until("statuses: tired", () => actor.statuses.has("tired"));
  await until("token.name", () => token!.name === ATTRIBUTE);
  same("effects.has", actor.effects.has(condition._id), true);
  const icons = [actor, other!.actor!, npc].map((one) => iconsOn(one).length);
  same("icons", icons, [2, 0, 0]);

  // A state that is switched off again, and a hit that is restored, make an effect with an id that was deleted.
  for (const rested of [true, false]) {
    await actor.update({ system: { rested } });
    await until(`statuses: tired ${!rested}`, () => actor.statuses.has("tired") !== rested);
  }
  await actor.deleteEmbeddedDocuments("ActiveEffect", [condition._id]);
  await actor.createEmbeddedDocuments("ActiveEffect", [condition], { keepId: true });
  same("icons again", iconsOn(actor).length, 2);

  // A raise stores a whole item in an update of its actor.
  const item = itemOf(actor, "attribute").toObject();
  const raised: object = { items: [foundry.utils.mergeObject(item, { system: { rating: 4 } })] };
  await actor.update(raised);
  const ratings = [actor, npc].map((one) => itemOf(one, "attribute").system.rating);
  same("items.size, system.rating", [actor.items.size, ...ratings], [ITEMS.length, 4, 3]);
}

async function landing(): Promise<void> {
  const ward = { name: "Ward", type: "effect", system: { features: [{ name: "Guard", rank: 5 }], self: true } };
  const npc = await newActor("npc", { items: [...ITEMS, ward] });
  const [token, other] = await placed(npc, npc);
  const icons = (): string[][] => [token!.actor!, other!.actor!, npc].map(iconsOn);
  // No dice can lose to this, and so many will not all be alike.
  const order = { attribute: ATTRIBUTE, effect: ward.name, focus: 6, burden: 6, opposition: -10, visibility: "public" };
  const card = await cardOf(made(await api.roll.pool({ ...order, actor: token!.actor })));
  await press(card, "-1:tools");
  await play(card, "0:pick");
  await until("effects.size = 1", () => token!.actor!.effects.size);
  same("icons", icons(), [[ward.name], [], []]);
  await play(card, "0:undo");
  await until("effects.size = 0", () => !token!.actor!.effects.size);
  same("icons after undo", icons(), [[], [], []]);

  // One that is removed by hand is noted on its actor first, or the card would bring it back.
  await play(card, "0:pick");
  await (await until("effects.size = 1 again", () => token!.actor!.effects.contents[0])).delete();
  same("flags.fourfold.removed", Object.values(token!.actor!.flags.fourfold?.removed ?? {}), [true]);
}

async function wounds(): Promise<void> {
  const [token] = await placed(await newActor("npc", { system: { outAt: 3 } }));
  const actor = token!.actor!;
  const isOut = (): boolean => actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  const system = { features: [{ name: "Harm", rank: 1 }] };
  const wound = { type: "condition" as const, name: ATTRIBUTE, system };
  await actor.createEmbeddedDocuments("ActiveEffect", [wound, wound, wound]);
  await until("statuses: defeated", isOut);
  same("icons", iconsOn(actor).length, 2);
  // At login, this is how a token with effects of its own is told from the rest.
  same("_source.delta.effects", foundry.utils.getProperty(token!._source, "delta.effects.length"), 4);
  await actor.effects.find(({ type }) => type === "condition")!.delete();
  await until("statuses: not defeated", () => !isOut());
  same("icons after healing", iconsOn(actor), [ATTRIBUTE]);
}

async function scenes(): Promise<void> {
  const [token] = await placed(await newActor("npc"));
  const path = game.release.generation < 14 ? "background.src" : "levels.0.background.src";
  same(path, foundry.utils.getProperty(token!.parent!.toObject(), path), MAP);

  // A card that Foundry's menu makes public loses a hidden token's name in the same write.
  await token!.update({ name: ATTRIBUTE, hidden: true });
  const message = made(await api.roll.lots({ actor: token!.actor, attribute: ATTRIBUTE, visibility: "gm" }));
  const isNamed = (): boolean => foundry.utils.getProperty(message, "system.setup.seats.0.name") === ATTRIBUTE;
  same("private: named", isNamed(), true);
  await message.update({ whisper: [], blind: false });
  same("public: named, speaker", [isNamed(), message.speaker.alias === ATTRIBUTE], [false, false]);
}

async function bars(): Promise<void> {
  const character = await newActor("character");
  const [token] = await placed(character);
  await api.award(character, { portents: 3 });
  await character.modifyTokenAttribute("bars.portents", -1, true, true);
  const bar = token!.getBarAttribute("bar1", { alternative: "bars.portents" });
  same("getBarAttribute", [bar?.type, bar?.value, bar?.editable], ["bar", 2, true]);
}

export const TOKEN_CHECKS: Check[] = [
  { name: "selfCheck.checks.tokens", run: unlinked },
  { name: "selfCheck.checks.landing", needs: "pool", run: landing },
  { name: "selfCheck.checks.wounds", run: wounds },
  { name: "selfCheck.checks.scenes", needs: "lots", run: scenes },
  { name: "selfCheck.checks.bars", run: bars },
];
