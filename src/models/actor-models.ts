import { balances, type Balances, type Ledger } from "../play/ledger.ts";
import { SCALES } from "../play/scales.ts";
import type { AttributeProcedure } from "../play/terms.ts";
import { flag, type Flag, prose, type Prose, whole, type Whole } from "./fields.ts";

const { fields } = foundry.data;

export const STATES = ["soul", "healthy", "rested", "fed"] as const;

type States = Record<(typeof STATES)[number], Flag>;

function states(): States {
  return { soul: flag(true), healthy: flag(true), rested: flag(true), fed: flag(true) };
}

type CharacterSchema = States & {
  ledger: foundry.data.fields.TypedObjectField<
    foundry.data.fields.ObjectField,
    { required: true },
    Ledger,
    Ledger,
    Ledger
  >;
  biography: Prose;
};

export class CharacterModel extends foundry.abstract.TypeDataModel<CharacterSchema, Actor.Implementation, Balances> {
  static override defineSchema(): CharacterSchema {
    return { ...states(), ledger: new fields.TypedObjectField(new fields.ObjectField()), biography: prose() };
  }

  override prepareBaseData(): void {
    Object.assign(this, balances(this.ledger));
  }
}

type NpcSchema = States & {
  fallback: foundry.data.fields.SchemaField<Record<AttributeProcedure, Whole>>;
  notes: Prose;
};

export class NpcModel extends foundry.abstract.TypeDataModel<NpcSchema, Actor.Implementation> {
  static override defineSchema(): NpcSchema {
    const ratings = Object.entries(SCALES).map(([procedure, { rating }]) => [procedure, whole(rating)]);
    const fallback = Object.fromEntries(ratings) as Record<AttributeProcedure, Whole>;
    return { ...states(), fallback: new fields.SchemaField(fallback), notes: prose() };
  }
}
