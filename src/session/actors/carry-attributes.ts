/** Brings the actors, tokens and Effects that exist into line with the world's attributes. */
import { dequal } from "dequal";
import {
  type AttributeChange,
  comparisonWith,
  type HeldAttribute,
  type HeldEffect,
  tokenShare,
  withoutTwins,
} from "../../engine/text/attribute-changes.ts";
import {
  isSameName,
  listAfter,
  listedAs,
  type ListedAttribute,
  type ListEdit,
} from "../../engine/text/attribute-list.ts";
import { claimsOn } from "../../engine/text/attribute-pairs.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { plainLines } from "../../host/plain-text.ts";
import { repeatOnRace } from "../../host/races.ts";
import { ownIds, tokenActorsWithOwn } from "../../host/scenes.ts";
import {
  descriptionHTML,
  type ListedItemData,
  listedItemData,
  OUTDATED_EFFECTS,
  sortAt,
} from "../../models/attribute-lists.ts";
import { gamesInOrder } from "../../models/effects.ts";
import { attributeCalled, attributesOf, isItem, isNpc, itemsOf, ratingOf } from "../../models/items.ts";
import { addAttributes } from "./starting-attributes.ts";

type AnyActor = Actor.Implementation;

/** An actor, or null for the Items tab. */
export type Holder = AnyActor | null;

/** By game. */
export type ListEdits = Map<string, ListEdit>;

/** How a holder differs from one game's list. */
export interface Difference {
  holder: Holder;
  procedure: string;
  list: ListedAttribute[];
  held: HeldAttribute[];
  changes: AttributeChange[];
}

function worldHolders(): Holder[] {
  return [...game.actors.contents, null];
}

/** A key of `OUTDATED_EFFECTS`. It holds the attribute's name, so it lapses once the Effect is given another. */
function effectKey(holder: Holder, { id, attribute }: HeldEffect): string {
  return [holder?.uuid, id, attribute].join("/");
}

function heldEffects(holder: Holder): HeldEffect[] {
  const outdated = OUTDATED_EFFECTS.value;
  const items: Item.Implementation[] = (holder ?? game).items.contents;
  return items.flatMap((item) => {
    if (!isItem(item, "effect")) return [];
    const effect = { id: item.id!, name: item.name, attribute: item.system.attribute };
    return { ...effect, listed: outdated[effectKey(holder, effect)] };
  });
}

/** Returns what compares a holder with every list. */
function comparisonWithAll(edits: ListEdits): (holder: Holder) => Difference[] {
  const order = gamesInOrder();
  const sorted = [...edits].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  const games = sorted.map(([procedure, edit]) => ({
    procedure,
    list: listAfter(edit).list,
    compare: comparisonWith(edit),
    keys: new Set(claimsOn(edit).map(([key]) => key)),
  }));
  // Most sheets have the same few descriptions, and parsing is slow.
  const texts = new Map<string, string>();
  const heldAttribute = ({ id, name, system }: Item.OfType<"attribute">): HeldAttribute => {
    const { description: html, attacks, listed } = system;
    // A picture with no words is still someone's own description.
    const description =
      texts.get(html) ?? (plainLines(html, { secrets: true }) || html.replaceAll(/<\/?(p|br)>|\s/g, ""));
    texts.set(html, description);
    return { id: id!, name, description, attacks, listed };
  };
  return (holder) => {
    const effects = Map.groupBy(
      heldEffects(holder),
      ({ attribute }) =>
        games.find(({ procedure }) => holder && attributeCalled(holder, procedure, attribute)) ??
        games.find(({ keys }) => keys.has(nameKey(attribute))),
    );
    return games.map((one) => {
      const { procedure, list, compare } = one;
      const held = holder ? attributesOf(holder, procedure).map(heldAttribute) : [];
      const all = compare({ attributes: held, effects: effects.get(one) ?? [] });
      return { holder, procedure, list, held, changes: all.filter(({ kind }) => holder ?? kind !== "add") };
    });
  };
}

export function differencesFrom(edits: ListEdits): Difference[] {
  return [...worldHolders(), ...tokenActorsWithOwn("items")].flatMap(comparisonWithAll(edits));
}

/** An Effect has only a name to go by, so once the lists give that name to another attribute, nothing else says what it meant. */
export async function noteOutdatedEffects(edits: ListEdits): Promise<void> {
  const entries = differencesFrom(edits).flatMap(({ holder, list, changes }) =>
    changes.flatMap(({ listed, effects }) =>
      effects
        .filter(({ attribute }) => (listedAs(list, attribute) ?? listed) !== listed)
        .map((effect) => [effectKey(holder, effect), listed!.id] as const),
    ),
  );
  const outdated = Object.fromEntries(entries);
  if (!dequal(outdated, OUTDATED_EFFECTS.value)) await OUTDATED_EFFECTS.set(outdated);
}

/** Those of `changes` that are written to the holder itself. The rest reach a token through its actor. */
export function shareOf({ holder, list }: Difference, changes: AttributeChange[]): AttributeChange[] {
  return holder?.token ? tokenShare(changes, ownIds(holder.token, "items"), list) : changes;
}

/** What it changes of the attribute's item. */
function updateFor({ kind, listed, held }: AttributeChange, { list, held: all }: Difference): object {
  if (kind === "order") return { sort: sortAt(listed ? list.indexOf(listed) : list.length + all.indexOf(held)) };
  if (kind === "describe") return { system: { description: descriptionHTML(listed.description) } };
  if (kind === "attacks") return { system: { attacks: listed.attacks } };
  return { name: listed.name, system: { listed: listed.id } };
}

function additionsFor(actor: AnyActor, { procedure, list, changes }: Difference): ListedItemData[] {
  const end = Math.max(0, ...attributesOf(actor, procedure).map(({ sort }) => sort));
  const first = changes.some(({ kind }) => kind === "order") ? 0 : end;
  return changes.flatMap(({ kind, listed }) => {
    if (kind !== "add") return [];
    // An NPC goes on rolling what it rolled without the attribute.
    const rating = isNpc(actor) ? ratingOf(actor, procedure, null) : listed.rating;
    return listedItemData(procedure, { ...listed, rating }, first + sortAt(list.indexOf(listed)));
  });
}

/** An attribute's new name and its Effects go in one write, so that a lost connection cannot part them. */
async function writeTo(holder: Holder, differences: Difference[]): Promise<void> {
  const updates = new Map<string, object>();
  const update = (_id: string, data: object): unknown =>
    updates.set(_id, foundry.utils.mergeObject(updates.get(_id) ?? { _id }, data));
  const removed: string[] = [];
  for (const difference of differences) {
    for (const change of difference.changes) {
      for (const { id } of change.effects) update(id, { system: { attribute: change.listed?.name } });
      if (change.kind === "remove") removed.push(change.held.id);
      else if (change.held) update(change.held.id, updateFor(change, difference));
    }
  }
  for (const id of removed) updates.delete(id);
  const added = holder ? differences.flatMap((difference) => additionsFor(holder, difference)) : [];
  if (removed.length) await holder?.deleteEmbeddedDocuments("Item", removed);
  if (updates.size) await Item.implementation.updateDocuments([...updates.values()], { parent: holder });
  if (holder && added.length) await addAttributes(holder, added);
}

/** A token that has an attribute of its own keeps that one, and not one of the same name that its actor now has. */
async function dropInheritedTwins(actor: AnyActor): Promise<void> {
  const ids = ownIds(actor.token!, "items");
  const { own = [], inherited = [] } = Object.groupBy(itemsOf(actor, "attribute"), ({ id }) =>
    ids.includes(id!) ? "own" : "inherited",
  );
  const twins = inherited.filter((item) =>
    own.some(({ name, system }) => system.procedure === item.system.procedure && isSameName(name, item.name)),
  );
  const twinIds = twins.map(({ id }) => id!);
  if (twinIds.length) await actor.deleteEmbeddedDocuments("Item", twinIds);
}

/**
 * Makes the changes that `chosen` picks. Holders are written side by side: Foundry has no sound way to change the items
 * of many tokens in one request. `onProgress` is given a number from 0 to 1.
 */
export async function carryAttributes(
  edits: ListEdits,
  chosen: (difference: Difference) => AttributeChange[],
  onProgress: (done: number) => void,
): Promise<void> {
  const compare = comparisonWithAll(edits);
  const total = tokenActorsWithOwn("items").length + worldHolders().length;
  let done = 0;
  const carryTo = async (holder: Holder): Promise<void> => {
    const due = (one: Difference): Difference => ({
      ...one,
      changes: shareOf(one, withoutTwins(one.held, chosen(one))),
    });
    await repeatOnRace(() => writeTo(holder, compare(holder).map(due)));
    onProgress(++done / total);
  };
  // Tokens first, while what they have from their actors still has its old names.
  await Promise.all(tokenActorsWithOwn("items").map(carryTo));
  await Promise.all(worldHolders().map(carryTo));
  await Promise.all(tokenActorsWithOwn("items").map((actor) => repeatOnRace(() => dropInheritedTwins(actor))));
}
