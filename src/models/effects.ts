/** An Effect is rolled with an attribute of any game. */
import type { RolledEffect } from "../engine/record/effect.ts";
import { listedAs } from "../engine/text/attribute-list.ts";
import { startingList, worldAttributes } from "./attribute-lists.ts";
import { attributesOf, findAttribute, isNpc } from "./items.ts";
import { attributeProcedureIds, inUse } from "./procedures.ts";

type Effect = Item.OfType<"effect">;

export interface AttributeRoll {
  procedure: string;
  /** Null is an NPC's fallback. */
  attribute: string | null;
}

/** A copy for a record to keep. */
export function copyOfEffect({ name, img, system }: Effect): RolledEffect {
  return {
    name,
    img: img ?? "",
    features: system.features.map((one) => ({ name: one.name, rank: one.rank, stays: one.stays })),
    bonuses: [...system.bonuses],
    complications: [...system.complications],
    self: system.self,
    ...(!system.features.length && { bare: true }),
  };
}

/** An attribute that the actor lacks is as the world's list has it. */
export function isAttacking(actor: Actor.Implementation, procedure: string, name: string | null): boolean {
  const own = findAttribute(actor, procedure, name)?.system;
  return !!(own ?? listedAs(worldAttributes(procedure), name ?? ""))?.attacks;
}

/** The one that is marked as attacking. An NPC that has none has its fallback for the one in the world's list. */
function markedAttribute(actor: Actor.Implementation, procedure: string): string | undefined {
  const own = attributesOf(actor, procedure).find(({ system }) => system.attacks);
  return (own ?? (isNpc(actor) ? worldAttributes(procedure).find(({ attacks }) => attacks) : undefined))?.name;
}

/** With none marked, it is the actor's best. */
export function attackingAttribute(actor: Actor.Implementation, procedure: string): string | null {
  const [best] = attributesOf(actor, procedure).toSorted((a, b) => b.system.rating - a.system.rating);
  return markedAttribute(actor, procedure) ?? best?.name ?? null;
}

/** The games that are in use come first, since two games may have an attribute of one name. */
export function gamesInOrder(): string[] {
  return attributeProcedureIds().toSorted((a, b) => Number(inUse(b)) - Number(inUse(a)));
}

/** The attribute on its own actor that an Effect names, whether or not that game is in use. */
export function attributeNamedBy({ actor, system }: Effect): Item.OfType<"attribute"> | undefined {
  if (!actor || !system.attribute.trim()) return undefined;
  for (const procedure of gamesInOrder()) {
    const found = findAttribute(actor, procedure, system.attribute);
    if (found) return found;
  }
  return undefined;
}

/** An actor may lack the attribute: an NPC, or anyone who was made while its game was off. */
function gameNamedBy(effect: Effect): string | undefined {
  if (!effect.system.attribute.trim()) return undefined;
  const lists = (procedure: string): boolean =>
    !!listedAs([...worldAttributes(procedure), ...startingList(procedure)], effect.system.attribute);
  return attributeNamedBy(effect)?.system.procedure ?? gamesInOrder().find(lists);
}

/** It names an attribute of a game that is off, and so is rolled with the one that attacks. */
export function isFromGameNotInUse(effect: Effect): boolean {
  const named = gameNamedBy(effect);
  return !!named && !inUse(named);
}

/** A name that no game knows is left as it is, for the roll to refuse. */
export function rollOfEffect(effect: Effect, actor: Actor.Implementation): AttributeRoll {
  const name = effect.system.attribute.trim();
  const named = gameNamedBy(effect);
  if (named && inUse(named)) return { procedure: named, attribute: name };
  const games = gamesInOrder();
  const procedure = games.find((id) => inUse(id) && attributesOf(actor, id).length) ?? games[0]!;
  if (named) return { procedure, attribute: attackingAttribute(actor, procedure) };
  const usual = markedAttribute(actor, procedure) ?? attributesOf(actor, procedure)[0]?.name ?? null;
  return { procedure, attribute: name || usual };
}
