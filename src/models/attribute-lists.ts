/** The attributes that a world gives its characters: one list for each game. */
import * as v from "valibot";
import { attributeListSchema, type ListedAttribute, listedAs, namesOfListed } from "../engine/text/attribute-list.ts";
import { inertHTML, t } from "../host/text.ts";
import { iconOf } from "./icons.ts";
import { hasAttributes, procedureModels, scalesOf } from "./procedures.ts";
import { Setting } from "./setting.ts";

/** It holds no list until a GM has saved one. */
export function attributeListSetting(procedure: string): Setting<{ list?: unknown }> {
  return new Setting(`${procedure}Attributes`, {}, { config: false });
}

export function startingList(procedure: string): ListedAttribute[] {
  const { starting = [], attacking, opposedBy: usual = {} } = procedureModels.get(procedure).attributes ?? {};
  return starting.map((id) => {
    const name = t(`starting.${id}`);
    const attacks = !!attacking?.().includes(name);
    const opposedBy = usual[id] ? t(`starting.${usual[id]}`) : "";
    return { name, description: t(`attributes.descriptions.${id}`), rating: 0, attacks, opposedBy, formerly: [] };
  });
}

export function worldAttributes(procedure: string): ListedAttribute[] {
  const stored = hasAttributes(procedure) ? attributeListSetting(procedure).value.list : [];
  const read = v.safeParse(attributeListSchema, stored);
  if (!read.success && stored !== undefined) console.warn(`Fourfold | Unreadable attributes for ${procedure}.`, stored);
  const starting = startingList(procedure);
  if (!read.success) return starting;
  return read.output.map((listed) => {
    const usual = starting.find(({ name }) => listedAs([listed], name));
    return { ...listed, opposedBy: listed.opposedBy ?? usual?.opposedBy ?? "" };
  });
}

/** Today's name of the attribute that opposes this one, unless that is itself. */
export function opposerOf(procedure: string, name: string): string | undefined {
  const list = worldAttributes(procedure);
  const listed = listedAs(list, name);
  const opposer = listed?.opposedBy ? listedAs(list, listed.opposedBy) : undefined;
  return opposer === listed ? undefined : opposer?.name;
}

export function worldAttributeNames(procedure: string): string[] {
  return worldAttributes(procedure).map(({ name }) => name);
}

/** Today's name and then the earlier ones, of the world's attribute that has or had this one. */
export function namesOfAttribute(procedure: string, name: string): string[] {
  const listed = listedAs(worldAttributes(procedure), name);
  return listed ? namesOfListed(listed) : [];
}

export function descriptionHTML(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => `<p>${inertHTML(line)}</p>`).join("");
}

export function listedItemData(procedure: string, listed: ListedAttribute, sort: number): Item.CreateData {
  const { min, max } = scalesOf(procedure).rating;
  const { name, rating, attacks, description } = listed;
  const system = {
    procedure,
    rating: Math.clamp(rating, min, max),
    attacks,
    description: descriptionHTML(description),
  };
  return { name, type: "attribute", img: iconOf(procedure), sort, system };
}

export function startingItemData(procedure: string): Item.CreateData[] {
  return worldAttributes(procedure).map((listed, index) =>
    listedItemData(procedure, listed, (index + 1) * CONST.SORT_INTEGER_DENSITY),
  );
}
