import { LIMITS } from "../engine/limits.ts";
import type { Range } from "../rules/checks.ts";
import { task } from "../rules/index.ts";

const { fields } = foundry.data;

export const RANGES = {
  standingDice: { min: 0, max: 5 },
  advantage: { min: -task.MAX_ADVANTAGE, max: task.MAX_ADVANTAGE },
  feature: { min: 0, max: 5 },
  circumstance: { min: -task.MAX_CIRCUMSTANCE, max: task.MAX_CIRCUMSTANCE },
  outAt: { min: 1, max: 99 },
  points: { min: -LIMITS.points, max: LIMITS.points },
} satisfies Record<string, Range>;

type AnyField = foundry.data.fields.DataField.Any;

export type Whole = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type Words = foundry.data.fields.StringField<{ required: true }>;
export type Flag = foundry.data.fields.BooleanField<{ initial: boolean }>;
export type List<Field extends AnyField> = foundry.data.fields.ArrayField<Field, { max: number }>;
export type Prose = foundry.data.fields.HTMLField;

/** Foundry clamps a number to its range without a word, so sheets check what was typed first. */
export function whole(range: Range, options: { initial?: number; validate?: (value: unknown) => boolean } = {}): Whole {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial: 0, ...range, ...options });
}

export function words(): Words {
  return new fields.StringField({ required: true });
}

export function flag(initial: boolean): Flag {
  return new fields.BooleanField({ initial });
}

export function list<Field extends AnyField>(field: Field): List<Field> {
  return new fields.ArrayField(field, { max: LIMITS.features });
}

export function prose(): Prose {
  return new fields.HTMLField();
}
