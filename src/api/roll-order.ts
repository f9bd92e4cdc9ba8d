import { LIMITS } from "../engine/limits.ts";
import type { RollerChoices } from "../engine/record/situation.ts";
import { attackingAttribute, copyOfEffect, rollOfEffect } from "../models/effects.ts";
import { isNpc, itemsOf } from "../models/items.ts";
import { scalesOf } from "../models/procedures.ts";
import * as check from "../rules/checks.ts";
import { usualOpposer } from "../session/posting/attribute-roll.ts";
import type { AttackChoices, Opponent, RollOrder } from "../session/posting/orders.ts";
import * as read from "./arguments.ts";

/** The arguments that every roll of an attribute takes. */
export const ATTRIBUTE_ARGUMENTS = [
  "actor",
  "attribute",
  "effect",
  "visibility",
  "circumstances",
  "conditions",
] as const;

type AnyOrder = RollOrder<RollerChoices & AttackChoices>;

/** An order with no attribute and nothing to beat. */
export function readOrder(procedure: string, given: Record<string, unknown>, actor: AnyOrder["actor"]): AnyOrder {
  const conditions = check.boolean("conditions", given.conditions ?? true) ? undefined : [];
  return {
    procedure,
    actor,
    attribute: null,
    against: null,
    choices: { conditions, attack: read.optionalBoolean("attack", given.attack) },
    circumstances: read.circumstances(given.circumstances),
    visibility: read.visibility(given.visibility),
    insisted: check.isGiven(given.visibility),
  };
}

/** An Effect that names an attribute of another game is rolled with the one that attacks. */
function attributeFor(effect: Item.OfType<"effect">, actor: Actor.Implementation, procedure: string): string | null {
  const usual = rollOfEffect(effect, actor);
  return usual.procedure === procedure ? usual.attribute : attackingAttribute(actor, procedure);
}

function readTarget(name: string, value: unknown): Opponent {
  return value instanceof Actor ? read.opponent(value as Actor.Implementation) : check.reject(name, "an Actor", value);
}

/** A number, an Actor, or a list of Actors. Unlike a targeted token, an Actor never answers with a better attribute. */
function readOpposition(
  name: string,
  value: unknown,
  { procedure, attribute }: Pick<RollOrder, "procedure" | "attribute">,
): Pick<RollOrder, "against" | "others"> {
  if (!check.isGiven(value)) return { against: null };
  if (!Array.isArray(value) && !(value instanceof Actor))
    return { against: check.wholeNumber(name, value, scalesOf(procedure).difficulty) };
  const listed = check.list(name, [...new Set([value].flat())], readTarget, { min: 1, max: LIMITS.seats });
  const opposer = usualOpposer(procedure, attribute) ?? undefined;
  const [against = null, ...others] = listed.map((target) => ({ ...target, attribute: opposer }));
  return { against, others };
}

/** `difficultyName` is the name under which the procedure takes its number to beat. */
export async function readAttributeOrder(
  procedure: string,
  given: Record<string, unknown>,
  difficultyName: string,
): Promise<AnyOrder & { actor: Actor.Implementation }> {
  const actor = await read.actor("actor", given.actor);
  const effect = read.optional(given.effect, (value) => read.among("effect", value, itemsOf(actor, "effect")));
  const name = given.attribute ?? (effect && attributeFor(effect, actor, procedure));
  // An NPC has a fallback for any attribute that it lacks, or for none.
  const attribute = isNpc(actor) ? read.text("attribute", name) || null : read.heldAttribute(name, actor, procedure);
  const order = readOrder(procedure, given, actor);
  return {
    ...order,
    actor,
    attribute,
    ...readOpposition(difficultyName, given[difficultyName], { procedure, attribute }),
    choices: { ...order.choices, effect: effect && copyOfEffect(effect) },
  };
}
