import type { Scales } from "../engine/record/rules.ts";
import { Registry } from "../engine/registry.ts";
import { Setting } from "./setting.ts";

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
    /** Development Points raise them. */
    advances?: boolean;
  };
  /** It brings Portents, Story Points and Development Points. */
  usesPoints?: boolean;
  settings?: Setting[];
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

export function pointsInUse(): boolean {
  return procedureModels.all().some(({ id, usesPoints }) => usesPoints && inUse(id));
}

export function hasAttributes(procedure: string): boolean {
  return !!procedureModels.get(procedure).attributes;
}

export function attributeProcedureIds(): string[] {
  return gameIds().filter(hasAttributes);
}

export function scalesOf(procedure: string): Scales {
  const { attributes } = procedureModels.get(procedure);
  if (!attributes) throw new RangeError(`"${procedure}" has no attributes.`);
  return attributes.scales;
}
