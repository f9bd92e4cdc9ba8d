/** What a sheet says of an Effect. */
import { t } from "../../host/text.ts";
import { attributeNamedBy, isFromGameNotInUse, rollOfEffect } from "../../models/effects.ts";
import { isItem, isNpc, itemsOf } from "../../models/items.ts";
import { effectWords } from "../dialogs/effect-field.ts";
import { bonusesInUse, type ItemRow } from "../procedures.ts";

export function effectsNaming({ id, actor }: Item.Implementation): Item.Implementation[] {
  return actor ? itemsOf(actor, "effect").filter((effect) => attributeNamedBy(effect)?.id === id) : [];
}

export function effectRow({ system }: Item.OfType<"effect">): ItemRow {
  const named = (kind: string, names: string[]): string[] =>
    (bonusesInUse() ? names : []).map((name) => t(`pool.named.${kind}`, { name: name || "?" }));
  const parts = [
    effectWords(system),
    ...named("bonus", system.bonuses),
    ...named("complication", system.complications),
  ];
  return { detail: parts.filter(Boolean).join(" · "), action: { id: "rollItem", label: t("sheet.rollEffect") } };
}

/** The Effects that are rolled in this game, for the buttons under its attributes. */
export function effectChipsOf(actor: Actor.Implementation, procedure: string): object[] {
  const effects = itemsOf(actor, "effect");
  // Each look-up reads all of the actor's items, and most Effects name the same few attributes.
  const samples = new Map(effects.map((effect) => [effect.system.attribute, effect]));
  const games = new Map([...samples].map(([name, effect]) => [name, rollOfEffect(effect, actor).procedure]));
  return effects
    .filter(({ system }) => games.get(system.attribute) === procedure)
    .map(({ id, name, img, system }) => ({ id, name, img, features: effectWords(system) }));
}

/** What its owner should mend before an item is rolled. */
export function flawsOf(item: Item.Implementation): string[] {
  if (!isItem(item, "effect")) return [];
  const { attribute, features, bonuses, complications } = item.system;
  const { actor } = item;
  // An NPC has its fallback for any attribute.
  const isRollable = (): boolean => isNpc(actor) || !!attributeNamedBy(item) || isFromGameNotInUse(item);
  return [
    actor && attribute && !isRollable() && t("item.noAttribute", { actor: actor.name, name: attribute }),
    ...features.map(({ name }, index) => !name && t("item.unnamedFeature", { number: index + 1 })),
    ...bonuses.map((name, index) => !name && t("item.unnamedBonus", { number: index + 1 })),
    ...complications.map((name, index) => !name && t("effects.unnamedComplication", { number: index + 1 })),
  ].filter((flaw): flaw is string => !!flaw);
}
