/** Between the world's actors and the rows of a table. */
import { isSameName, namesOfListed } from "../../engine/text/attribute-list.ts";
import { writeFeatures } from "../../engine/text/features.ts";
import { plainLines } from "../../host/plain-text.ts";
import { descriptionHTML, type ListedItemData, listedItemData, sortAt } from "../../models/attribute-lists.ts";
import { iconOf } from "../../models/icons.ts";
import { attributeCalled, type HeldItem, isCharacter, isItem, isNpc, itemsOf } from "../../models/items.ts";
import { chronicleRating } from "../../session/actors/notes.ts";
import { addAttributes } from "../../session/actors/starting-attributes.ts";
import { sortAtEnd } from "../sheets/item-actions.ts";
import { type ActorRow, type ActorsToPasteIn, ratingKey, type TableGame } from "./actor-table.ts";
import type { EffectRow } from "./effects-cell.ts";

type AnyActor = Actor.Implementation;

function notesOf(actor: AnyActor): string {
  return (isNpc(actor) ? actor.system.notes : isCharacter(actor) ? actor.system.biography : "") ?? "";
}

function heldAttributes(actor: AnyActor, games: TableGame[]): [key: string, item: Item.OfType<"attribute">][] {
  return games.flatMap(({ procedure, list }) =>
    list.flatMap((listed) => {
      // `findAttribute` would read the world's list again for each one that an NPC lacks.
      const [item] = namesOfListed(listed).flatMap((name) => attributeCalled(actor, procedure, name) ?? []);
      return item ? [[ratingKey(procedure, listed), item]] : [];
    }),
  );
}

function effectRow({ id, name, system }: HeldItem<"effect">): EffectRow {
  const features = system.features.map((feature) => ({ name: feature.name, rank: feature.rank }));
  return { id, name, attribute: system.attribute, self: system.self, features };
}

/** Secret sections stay out of the notes, since they would come back as plain text. */
export function actorRow(actor: AnyActor, games: TableGame[]): ActorRow {
  return {
    id: actor.id!,
    name: actor.name,
    ratings: Object.fromEntries(heldAttributes(actor, games).map(([key, { system }]) => [key, system.rating])),
    fallback: isNpc(actor) ? { ...(actor.system.fallback as Record<string, number>) } : {},
    effects: itemsOf(actor, "effect").map(effectRow),
    outAt: isNpc(actor) ? actor.system.outAt : null,
    notes: plainLines(notesOf(actor), { secrets: false }),
  };
}

/** The attributes that `wanted` picks, each at the row's rating or else at its starting one. */
function attributeData(row: ActorRow, games: TableGame[], wanted: (key: string) => boolean): ListedItemData[] {
  return games.flatMap(({ procedure, list }) =>
    list.flatMap((listed, index) => {
      const key = ratingKey(procedure, listed);
      const rating = row.ratings[key] ?? listed.rating;
      return wanted(key) ? listedItemData(procedure, { ...listed, rating }, sortAt(index)) : [];
    }),
  );
}

function newEffectData({ effects }: ActorRow, after: number): Item.CreateData[] {
  return effects.flatMap(({ id, name, ...system }, index) =>
    id ? [] : { name, type: "effect" as const, img: iconOf("effect"), sort: after + sortAt(index), system },
  );
}

function systemData({ fallback, outAt }: ActorRow, type: string, notes: string): object {
  return type === "npc" ? { fallback, outAt, notes } : { biography: notes };
}

/** A character gets every attribute of the list, and an NPC only those that its row rates. */
export function newActorData(row: ActorRow, { type, games }: ActorsToPasteIn): Actor.CreateData {
  const attributes = attributeData(row, games, (key) => type === "character" || key in row.ratings);
  const items = [...attributes, ...newEffectData(row, 0)].map((item) => ({ ...item, _id: foundry.utils.randomID() }));
  // A character with no ratings is left for its player to make.
  const making = type === "character" && !Object.keys(row.ratings).length;
  const system = { ...systemData(row, type, descriptionHTML(row.notes)), ...(making && { making }) };
  return { name: row.name, type, system, items };
}

/** A Feature that is still there keeps what the table does not show of it. */
function effectUpdates(actor: AnyActor, { id, attribute, self, features }: EffectRow): Item.UpdateData[] {
  const item = id ? actor.items.get(id) : undefined;
  if (!isItem(item, "effect")) return [];
  const { features: stored } = item.system.toObject();
  const kept = features.map((feature) => ({
    ...stored.find(({ name }) => isSameName(name, feature.name)),
    ...feature,
  }));
  const isSame = writeFeatures(features) === writeFeatures(item.system.features);
  return [{ _id: id, system: { attribute, self, ...(!isSame && { features: kept }) } }];
}

function secretsIn(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return [...body.querySelectorAll(".secret:not(.secret *)")].map(({ outerHTML }) => outerHTML).join("");
}

/** Writes what the row changes, and takes nothing away. */
export async function updateFromRow(actor: AnyActor, row: ActorRow, games: TableGame[]): Promise<void> {
  const held = new Map(heldAttributes(actor, games));
  const rerated = [...held].filter(([key, { system }]) => row.ratings[key] !== system.rating);
  const html = notesOf(actor);
  const notes =
    row.notes === plainLines(html, { secrets: false }) ? html : descriptionHTML(row.notes) + secretsIn(html);
  const effects = newEffectData(row, sortAtEnd(actor));
  await actor.update({ system: systemData(row, actor.type, notes) });
  await Promise.all(
    rerated.map(([key, item]) => chronicleRating(item, () => item.update({ system: { rating: row.ratings[key] } }))),
  );
  await actor.updateEmbeddedDocuments(
    "Item",
    row.effects.flatMap((one) => effectUpdates(actor, one)),
  );
  await addAttributes(
    actor,
    attributeData(row, games, (key) => key in row.ratings && !held.has(key)),
  );
  if (effects.length) await actor.createEmbeddedDocuments("Item", effects);
}
