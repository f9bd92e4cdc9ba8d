import { CURRENCIES, type Currency } from "../engine/record/ledger.ts";
import type { Scales } from "../engine/record/rules.ts";
import { Registry } from "../engine/registry.ts";
import { Setting } from "./setting.ts";

/** The house rules for a game's characters, until a GM changes them. */
interface UsualNumbers {
  /** What a new character's ratings add up to, with this many attributes. */
  totalFor(count: number): number;
  /** Of each rating of a new character. */
  min: number;
  max: number;
  /** Extra dice to share out among the attributes, and their key in an attribute's `system`. */
  dice?: { key: "focus"; count: number };
  /** A raise costs this many times the new rating. */
  price: number;
}

/** What the data models and the settings need to know of a procedure. */
export interface ProcedureModel {
  id: string;
  /** The procedure whose switch also turns this one on. One without is a game, and has a switch of its own. */
  partOf?: string;
  /** Given if it rolls attributes of its own. */
  attributes?: {
    scales: Scales;
    /** A world's list until its GM edits it, as keys under `starting` and `attributes.descriptions` in the language files. */
    starting: string[];
    /** The names of those that attack until someone says otherwise. */
    attacking?(): string[];
    /** Those of `starting` that another opposes, until the GM says otherwise. */
    opposedBy?: Record<string, string>;
    numbers: UsualNumbers;
  };
  usesPortents?: boolean;
  settings?: Setting[];
  /** The language keys that it gives to `worldText`. */
  storedWords?: string[];
}

export const procedureModels = new Registry<ProcedureModel>();

/** The procedures that a world can switch on and off. */
export function gameIds(): string[] {
  return procedureModels.all().flatMap(({ id, partOf }) => (partOf ? [] : id));
}

export function gameOf(procedure: string): string {
  return procedureModels.get(procedure).partOf ?? procedure;
}

export function switchOf(procedure: string): Setting<boolean> {
  return new Setting<boolean>(gameOf(procedure), true);
}

export function inUse(procedure: string): boolean {
  return switchOf(procedure).value;
}

/** Story Points and Development Points serve every game that has attributes. */
export function currenciesInUse(): Currency[] {
  const played = procedureModels.all().filter(({ id }) => inUse(id));
  return CURRENCIES.filter((currency) =>
    played.some((one) => (currency === "portents" ? one.usesPortents : one.attributes)),
  );
}

export function hasAttributes(procedure: string): boolean {
  return !!procedureModels.get(procedure).attributes;
}

export function attributeProcedureIds(): string[] {
  return gameIds().filter(hasAttributes);
}

export function attributeGamesInUse(): string[] {
  return attributeProcedureIds().filter(inUse);
}

function attributeModelOf(procedure: string): NonNullable<ProcedureModel["attributes"]> {
  const { attributes } = procedureModels.get(procedure);
  if (!attributes) throw new RangeError(`"${procedure}" has no attributes.`);
  return attributes;
}

export function scalesOf(procedure: string): Scales {
  return attributeModelOf(procedure).scales;
}

export function usualNumbersOf(procedure: string): UsualNumbers {
  return attributeModelOf(procedure).numbers;
}
