/** An actor's Effects in one cell: "Claws: Harm 2, Hold 1; Thick hide [Counter, self]: Ward 1". */
import { isSameName, listedAs, type ListedAttribute } from "../../engine/text/attribute-list.ts";
import { type Feature, readFeatures, writeFeatures } from "../../engine/text/features.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { readText } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import type { Range } from "../../rules/checks.ts";

export interface EffectRow {
  /** Of its item, if it has one yet. */
  id?: string;
  name: string;
  attribute: string;
  self: boolean;
  features: Feature[];
}

/** The colon after an Effect's name. One before a bare number belongs to a Feature, as in "Harm: 2". */
const NAME_END = /[:：](?!\s*[+\-−]?\d+\s*(?:,|$))/;

function labelOf({ name, attribute, self }: EffectRow): string {
  const notes = [attribute, self && t("tables.self")].filter(Boolean);
  return notes.length ? `${name} [${notes.join(", ")}]` : name;
}

export function writeEffects(effects: EffectRow[]): string {
  return effects.map((effect) => `${labelOf(effect)}: ${writeFeatures(effect.features)}`.trim()).join("; ");
}

/** People separate Effects by commas too, and Features by semicolons, so it is a name and its colon that begin an Effect. */
function splitEffects(text: string): { label: string; features: string[] }[] {
  const effects: ReturnType<typeof splitEffects> = [];
  for (const part of text.split(/[;；|\n]/).filter((one) => one.trim())) {
    const pieces = part.split(/,(?![^[(]*[\])])/);
    const named = pieces.findIndex((piece) => NAME_END.test(piece));
    // Before the first colon, a comma is part of a name unless a Feature's Rank stands before it.
    if (named > 0 && !/\d\s*$/.test(pieces[named - 1]!)) pieces.unshift(pieces.splice(0, named + 1).join(","));
    for (const piece of pieces) {
      const colon = piece.search(NAME_END);
      const label = piece.slice(0, colon).trim();
      if (colon >= 0 && label) effects.push({ label, features: [piece.slice(colon + 1)] });
      else if (colon < 0 && effects.length && (named >= 0 || /\d/.test(part))) effects.at(-1)!.features.push(piece);
      else throw new Problem("tables.effect", { entry: part.trim() });
    }
  }
  return effects;
}

/** Round brackets may be part of a name, as in "Rifle (long)", so they count only if all in them is understood. */
function readLabel(label: string, attributes: ListedAttribute[]): Partial<EffectRow> & { name: string } {
  const [, name, bracket, inside = ""] = /^(.*\S)\s*([[(])([^[(]*)[\])]$/.exec(label) ?? [];
  const notes = inside.split(",").map((note) => note.trim());
  const others = notes.filter((note) => !isSameName(note, t("tables.self")));
  const [named, extra] = others;
  const attribute = named === undefined ? "" : listedAs(attributes, named)?.name;
  if (name && attribute !== undefined && extra === undefined)
    return { name, attribute, self: others.length < notes.length };
  if (bracket === "[") throw new Problem("tables.noAttribute", { name: extra ?? named! });
  return { name: label };
}

/** The Effects that are `held`, changed by those of the same name in the text, and then its new ones. None is taken away. */
export function readEffects(text: string, held: EffectRow[], ranks: Range, attributes: ListedAttribute[]): EffectRow[] {
  const effects = [...held];
  const unchanged = new Set(held);
  for (const { label, features } of splitEffects(readText(text))) {
    const copied = [...unchanged].find((effect) => isSameName(labelOf(effect), label));
    const typed = copied ?? readLabel(label, attributes);
    const was = copied ?? [...unchanged].find(({ name }) => isSameName(name, typed.name));
    const now = {
      attribute: "",
      self: false,
      ...was,
      ...typed,
      name: (was ?? typed).name,
      features: readFeatures(features.join(","), ranks),
    };
    if (was) unchanged.delete(was);
    effects[was ? held.indexOf(was) : effects.length] = now;
  }
  return effects;
}
