/** The attributes that a world gives its characters: one list for each game. */
import {
  type AttributeList,
  type ListedAttribute,
  listedAs,
  namesOfListed,
  readListed,
  unedited,
} from "../engine/text/attribute-list.ts";
import { claimsOn, pairUp } from "../engine/text/attribute-pairs.ts";
import { nameKey } from "../engine/text/typed.ts";
import { inertHTML } from "../host/text.ts";
import { iconOf } from "./icons.ts";
import { hasAttributes, procedureModels, scalesOf } from "./procedures.ts";
import { INTERNAL, Setting } from "./setting.ts";
import { worldText } from "./world-words.ts";

/** It holds no list until a GM has saved one. A setting's file takes the list along in its own way. */
export function attributeListSetting(procedure: string): Setting<{ list?: unknown; removed?: unknown }> {
  return new Setting(`${procedure}Attributes`, {}, INTERNAL);
}

/** What the GM ticked in the review, kept until every actor has been changed. */
export const UNFINISHED_CARRY = new Setting<Record<string, boolean | string>>("unfinishedCarry", {}, INTERNAL);

/** The entry that an Effect still stands for, while the name that it is rolled with has passed to another. */
export const OUTDATED_EFFECTS = new Setting<Record<string, string>>("outdatedEffects", {}, INTERNAL);

export function isCarryUnfinished(): boolean {
  return Object.keys(UNFINISHED_CARRY.value).length > 0;
}

export function startingList(procedure: string): ListedAttribute[] {
  const { starting = [], attacking, opposedBy: usual = {} } = procedureModels.get(procedure).attributes ?? {};
  return starting.map((id) => {
    const name = worldText(`starting.${id}`);
    const attacks = !!attacking?.().includes(name);
    const opposedBy = usual[id] ? worldText(`starting.${usual[id]}`) : "";
    return {
      id: nameKey(name),
      name,
      description: worldText(`attributes.descriptions.${id}`),
      rating: 0,
      attacks,
      opposedBy,
      formerly: [],
      formerDescriptions: [],
    };
  });
}

export function worldAttributes(procedure: string): ListedAttribute[] {
  const stored = hasAttributes(procedure) ? attributeListSetting(procedure).value.list : [];
  const starting = startingList(procedure);
  if (!Array.isArray(stored)) return starting;
  return readListed(stored).map((listed) => {
    const usual = (): string => starting.find(({ name }) => listedAs([listed], name))?.opposedBy ?? "";
    return { ...listed, opposedBy: listed.opposedBy ?? usual() };
  });
}

export function worldList(procedure: string): AttributeList {
  return { list: worldAttributes(procedure), removed: readListed(attributeListSetting(procedure).value.removed) };
}

/** The entry that an attribute stands for, if any. */
export function entryFor({ name, system }: Item.OfType<"attribute">): ListedAttribute | undefined {
  const held = { name, listed: system.listed };
  return pairUp(claimsOn(unedited({ list: worldAttributes(system.procedure), removed: [] })), [held]).get(held);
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
export function namesOfAttribute(procedure: string, name: string, list = worldAttributes(procedure)): string[] {
  const listed = listedAs(list, name);
  return listed ? namesOfListed(listed) : [];
}

/** Today's name of the world's attribute that has or had this one. Any other name stays as it is. */
export function currentNameOf(procedure: string, name: string): string {
  return namesOfAttribute(procedure, name)[0] ?? name;
}

export function descriptionHTML(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => `<p>${inertHTML(line)}</p>`).join("");
}

export function sortAt(place: number): number {
  return (place + 1) * CONST.SORT_INTEGER_DENSITY;
}

export interface ListedItemData {
  name: string;
  type: "attribute";
  img: string;
  sort: number;
  system: { procedure: string; listed: string; rating: number; attacks: boolean; description: string };
}

export function listedItemData(procedure: string, listed: ListedAttribute, sort: number): ListedItemData {
  const { min, max } = scalesOf(procedure).rating;
  const { name, rating, attacks, description } = listed;
  const system = {
    procedure,
    listed: listed.id,
    rating: Math.clamp(rating, min, max),
    attacks,
    description: descriptionHTML(description),
  };
  return { name, type: "attribute", img: iconOf(procedure), sort, system };
}

export function startingItemData(procedure: string): ListedItemData[] {
  return worldAttributes(procedure).map((listed, index) => listedItemData(procedure, listed, sortAt(index)));
}
