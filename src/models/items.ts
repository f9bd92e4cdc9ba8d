import { nameKey } from "../engine/text/typed.ts";
import type { Identified } from "../host/documents.ts";
import { namesOfAttribute } from "./attribute-lists.ts";

export function isCharacter(actor: Actor.Implementation | null | undefined): actor is Actor.OfType<"character"> {
  return actor?.type === "character";
}

export function isNpc(actor: Actor.Implementation | null | undefined): actor is Actor.OfType<"npc"> {
  return actor?.type === "npc";
}

export function isItem<Type extends Item.SubType>(
  item: Item.Implementation | null | undefined,
  type: Type,
): item is Item.OfType<Type> {
  return item?.type === type;
}

export type HeldItem<Type extends Item.SubType> = Item.OfType<Type> & Identified;

/** In the order of the sheet. */
export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): HeldItem<Type>[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items.filter((item) => item.type === type).sort((a, b) => a.sort - b.sort) as HeldItem<Type>[];
}

export function attributesOf(actor: Actor.Implementation, procedure: string): HeldItem<"attribute">[] {
  return itemsOf(actor, "attribute").filter((item) => item.system.procedure === procedure);
}

export function attributeCalled(
  actor: Actor.Implementation,
  procedure: string,
  name: string,
): Item.OfType<"attribute"> | undefined {
  const key = nameKey(name);
  const alike = attributesOf(actor, procedure).filter((item) => nameKey(item.name) === key);
  // A sheet can have both "Maße" and "Masse".
  return alike.find((item) => item.name === name) ?? alike[0];
}

/** By this name, or else by another that the world's list has had for the same attribute. */
export function findAttribute(
  actor: Actor.Implementation,
  procedure: string,
  name: string | null,
): Item.OfType<"attribute"> | undefined {
  if (name === null) return undefined;
  const called = (one: string): Item.OfType<"attribute"> | undefined => attributeCalled(actor, procedure, one);
  return called(name) ?? namesOfAttribute(procedure, name).map(called).find(Boolean);
}

/** The attribute's rating, else an NPC's fallback, else 0. */
export function ratingOf(actor: Actor.Implementation, procedure: string, name: string | null): number {
  const fallback = isNpc(actor) ? (actor.system.fallback as Record<string, number>)[procedure] : undefined;
  return findAttribute(actor, procedure, name)?.system.rating ?? fallback ?? 0;
}
