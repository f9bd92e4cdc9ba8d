import { LIMITS } from "../engine/limits.ts";
import type { Modifier } from "../engine/record/modifier.ts";
import { CONDITION_RANGES } from "../engine/situation-types.ts";
import { coreEffectFields, EffectTypeModel } from "../host/effects.ts";
import { type Flag, flag, type List, list, type Whole, whole, type Words, words } from "./fields.ts";
import { flagsOf } from "./flags.ts";
import { isItem } from "./items.ts";

const { fields } = foundry.data;

type ConditionSchema = {
  features: List<foundry.data.fields.SchemaField<{ name: Words; rank: Whole }>>;
  modifier: Whole;
  injury: Flag;
};

/** What stays on an actor after a roll: a wound, a ward, a Risk that came to pass. */
export class ConditionModel extends EffectTypeModel<ConditionSchema, ActiveEffect.Implementation> {
  static override defineSchema(): ConditionSchema {
    const feature = new fields.SchemaField({ name: words(), rank: whole(CONDITION_RANGES.rank) });
    const modifier = whole(CONDITION_RANGES.modifier);
    return { ...coreEffectFields(), features: list(feature), modifier, injury: flag(false) };
  }
}

export type Condition = ActiveEffect.OfType<"condition">;

export function isCondition(effect: ActiveEffect.Implementation | null | undefined): effect is Condition {
  return effect?.type === "condition";
}

/** Those that are in force, and not those that are switched off. */
export function conditionsOf(actor: Actor.Implementation): Condition[] {
  const effects: ActiveEffect.Implementation[] = actor.appliedEffects;
  return effects.filter((effect) => isCondition(effect));
}

/** What unassessed gear does to its bearer is in force, but is named to no player. */
export function isFromUnassessedGear({ parent }: { parent: unknown }): boolean {
  return parent instanceof Item && isItem(parent, "gear") && parent.system.unassessed;
}

/** Whether this user may be told of an effect. */
export function isKnownEffect(effect: ActiveEffect.Implementation): boolean {
  return game.user.isGM || !isFromUnassessedGear(effect);
}

/** Generation 13 has no packs of Active Effects, so a ready condition is an Effect with the flag `condition`. */
export function readyConditionIn(item: Item.Implementation): ActiveEffect.CreateData | undefined {
  const marked = flagsOf(item).condition;
  if (!marked || !isItem(item, "effect")) return undefined;
  const { features, description } = item.system.toObject();
  return { type: "condition", name: item.name, img: item.img, description, system: { features, ...marked } };
}

/** Those of an actor's conditions that change a roll, the largest first if there are more than a roll takes. */
export function conditionModifiers(actor: Actor.Implementation | null): Modifier[] {
  const all = (actor ? conditionsOf(actor) : [])
    .filter(({ system }) => system.modifier !== 0)
    .map((condition): Modifier => ({
      name: isFromUnassessedGear(condition) ? "" : condition.name.slice(0, LIMITS.text),
      value: condition.system.modifier,
      source: "condition",
    }));
  if (all.length <= LIMITS.lines) return all;
  return all.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)).slice(0, LIMITS.lines);
}

export function isInjured(actor: Actor.Implementation): boolean {
  return conditionsOf(actor).some(({ system }) => system.injury);
}
