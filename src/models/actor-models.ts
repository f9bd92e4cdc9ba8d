import type { AnyObject } from "fvtt-types/utils";
import { type Balances, balances, type Ledger } from "../engine/record/ledger.ts";
import { type Bars, barsOf } from "./bars.ts";
import { type Flag, flag, type Prose, prose, RANGES, type Whole, whole, type Words, words } from "./fields.ts";
import { attributeProcedureIds, scalesOf } from "./procedures.ts";

const { fields } = foundry.data;

export const STATES = ["soul", "healthy", "rested", "fed"] as const;

export const WORDS = ["background", "motivated", "loveOrSpite"] as const;

type States = Record<(typeof STATES)[number], Flag>;

function states(): States {
  return { soul: flag(true), healthy: flag(true), rested: flag(true), fed: flag(true) };
}

type LedgerField = foundry.data.fields.DataField<{ required: true }, Ledger, Ledger, Ledger>;

/** Entries are only ever read, so they need not be copied each time that the actor changes. */
class UncopiedField extends fields.ObjectField<{ required: true }> {
  override initialize(value: AnyObject): AnyObject {
    return value;
  }
}

type CharacterSchema = States & {
  ledger: LedgerField;
  /** It is no longer one of the party. */
  retired: Flag;
  /** It began as a blank sheet, and its player has not yet said that it is done. */
  making: Flag;
  /** The character's own words, which a muster shows beside the boxes of these names. */
  words: foundry.data.fields.SchemaField<Record<(typeof WORDS)[number], Words>>;
  biography: Prose;
};

export class CharacterModel extends foundry.abstract.TypeDataModel<
  CharacterSchema,
  Actor.Implementation,
  Balances & { bars: Bars }
> {
  static override defineSchema(): CharacterSchema {
    // A plain object: Foundry would check every entry at each write, and set the actor aside for one bad one.
    const ledger = new UncopiedField({ required: true }) as unknown as LedgerField;
    const said = new fields.SchemaField({ background: words(), motivated: words(), loveOrSpite: words() });
    return { ...states(), ledger, retired: flag(false), making: flag(false), words: said, biography: prose() };
  }

  override prepareBaseData(): void {
    const held = balances(this.ledger);
    Object.assign(this, held, { bars: barsOf(held) });
  }
}

type NpcSchema = States & {
  fallback: foundry.data.fields.SchemaField<Record<string, Whole>>;
  /** The total of Harm that puts it out of a fight. With none, only the GM does. */
  outAt: foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
  notes: Prose;
};

export class NpcModel extends foundry.abstract.TypeDataModel<NpcSchema, Actor.Implementation> {
  static override defineSchema(): NpcSchema {
    const ratings = attributeProcedureIds().map((procedure) => [procedure, whole(scalesOf(procedure).rating)]);
    const fallback = Object.fromEntries(ratings) as Record<string, Whole>;
    const outAt = new fields.NumberField({
      ...RANGES.outAt,
      required: true,
      nullable: true,
      integer: true,
      initial: null,
    });
    return { ...states(), fallback: new fields.SchemaField(fallback), outAt, notes: prose() };
  }
}
