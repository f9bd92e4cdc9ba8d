import { nameKey } from "../engine/text/typed.ts";
import { TIER } from "../rules/checks.ts";
import { usuallyStays } from "./feature-words.ts";
import type { Flag, List, Prose, Whole, Words } from "./fields.ts";
import { flag, list, prose, RANGES, whole, words } from "./fields.ts";
import { attributeProcedureIds, procedureModels, scalesOf } from "./procedures.ts";
import { raisesMissingFrom } from "./raises.ts";

const { fields } = foundry.data;
const { TypeDataModel } = foundry.abstract;

type Schema<Fields> = Fields & { description: Prose };

/** Null in the source until someone chooses. `migrateData` cannot fill it in, as it also sees partial updates. */
function unchosenFlag(): Flag {
  return new fields.BooleanField({ nullable: true, initial: null }) as unknown as Flag;
}

type AttributeSchema = Schema<{
  procedure: Words;
  /** The id of its entry in the world's list. Blank for the first entry that had its name. */
  listed: Words;
  rating: Whole;
  focus: Whole;
  burden: Whole;
  attacks: Flag;
}>;

export class AttributeModel extends TypeDataModel<AttributeSchema, Item.Implementation> {
  static override defineSchema(): AttributeSchema {
    const choices = attributeProcedureIds();
    return {
      procedure: new fields.StringField({ required: true, choices, initial: choices[0] } as { required: true }),
      listed: words(),
      rating: whole(TIER),
      focus: whole(RANGES.standingDice),
      burden: whole(RANGES.standingDice),
      attacks: unchosenFlag(),
      description: prose(),
    };
  }

  override prepareBaseData(): void {
    // One that was stored off its scale, as by an import, must still be there to be mended.
    const { min, max } = scalesOf(this.procedure).rating;
    this.rating = Math.min(Math.max(this.rating + raisesMissingFrom(this.parent), min), max);
    const names = procedureModels.get(this.procedure).attributes?.attacking?.() ?? [];
    this.attacks ??= names.map(nameKey).includes(nameKey(this.parent.name));
  }
}

type AdvantageSchema = Schema<{ value: Whole; situation: Words }>;

export class AdvantageModel extends TypeDataModel<AdvantageSchema, Item.Implementation> {
  static override defineSchema(): AdvantageSchema {
    return {
      value: whole(RANGES.advantage, { initial: 1, validate: (value) => value !== 0 }),
      situation: words(),
      description: prose(),
    };
  }
}

type EffectSchema = Schema<{
  /** One that `stays` lands with the Effect. The others only describe the blow. */
  features: List<foundry.data.fields.SchemaField<{ name: Words; rank: Whole; stays: Flag }>>;
  bonuses: List<Words>;
  complications: List<Words>;
  /** The name of an attribute of any game. */
  attribute: Words;
  /** It is for its user, as a ward is, rather than for a target. */
  self: Flag;
}>;

export class EffectModel extends TypeDataModel<EffectSchema, Item.Implementation> {
  static override defineSchema(): EffectSchema {
    const feature = new fields.SchemaField({ name: words(), rank: whole(RANGES.feature), stays: unchosenFlag() });
    const lists = { features: list(feature), bonuses: list(words()), complications: list(words()) };
    return { ...lists, attribute: words(), self: flag(false), description: prose() };
  }

  override prepareBaseData(): void {
    for (const feature of this.features) feature.stays ??= usuallyStays(feature.name);
  }
}

type GearSchema = Schema<{ tier: Whole; qualities: Words; circumstance: Whole; situation: Words; unassessed: Flag }>;

export class GearModel extends TypeDataModel<GearSchema, Item.Implementation> {
  static override defineSchema(): GearSchema {
    return {
      tier: whole(TIER),
      qualities: words(),
      circumstance: whole(RANGES.circumstance),
      situation: words(),
      unassessed: flag(false),
      description: prose(),
    };
  }
}
