import { isSameName } from "../../engine/text/attribute-list.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { attempt } from "../../host/text.ts";
import { entryFor } from "../../models/attribute-lists.ts";
import { isItem, itemsOf } from "../../models/items.ts";
import { holdsRecord } from "../../models/records.ts";
import { checkUnique } from "./edits.ts";
import { inTurn } from "./in-turn.ts";
import { sortAtEnd } from "./item-actions.ts";

/** Those of its subfolders too. A compendium's folder lists only entries of the index. */
export async function itemsInFolder(folder: Folder.Implementation): Promise<Item.Implementation[]> {
  const entries = [folder, ...folder.getSubfolders(true)].flatMap(({ contents }) => contents as { uuid: string }[]);
  const found: unknown[] = await Promise.all(entries.map(({ uuid }) => foundry.utils.fromUuid(uuid)));
  const items = found.filter((one): one is Item.Implementation => one instanceof Item && (!!one.pack || one.visible));
  if (!items.length) throw new Problem("sheet.noItems", { name: folder.name });
  return items.sort((a, b) => a.sort - b.sort);
}

/** Items that share a list on the sheet share this. */
function listOf(item: Item.Implementation): string {
  return isItem(item, "attribute") ? `${item.type}.${item.system.procedure}` : item.type;
}

/** A compendium knows nothing of the world's renames. */
function nameToday(item: Item.Implementation): string {
  return (isItem(item, "attribute") && entryFor(item)?.name) || item.name;
}

function copyOf(item: Item.Implementation): object {
  const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
  if (!isItem(item, "attribute")) return data;
  const { listed, attacks } = item.system;
  const system = { ...item.system.toObject(), attacks, listed: entryFor(item)?.id ?? listed };
  return { ...data, name: nameToday(item), system };
}

function admit(actor: Actor.Implementation, item: Item.Implementation, admitted: Item.Implementation[]): void {
  if (holdsRecord(item))
    throw new Problem("sheet.recordDropped", { type: game.i18n.localize(`TYPES.Item.${item.type}`) });
  if (isItem(item, "attribute")) {
    const name = nameToday(item);
    checkUnique(actor, item.system.procedure, name);
    const twin = admitted.find((other) => listOf(other) === listOf(item) && isSameName(nameToday(other), name));
    if (twin) throw new Problem("sheet.twin", { actor: actor.name, name: twin.name });
  }
  admitted.push(item);
}

/** Each copy takes the place of `onto` if that is in its list, and otherwise goes last. A refusal stops no other. */
export function addCopies(
  actor: Actor.Implementation,
  items: Item.Implementation[],
  onto?: Item.Implementation,
): Promise<Item.Implementation[]> {
  return inTurn(async () => {
    const admitted: Item.Implementation[] = [];
    await Promise.all(items.map((item) => attempt(() => admit(actor, item, admitted))));
    const room = admitted.length * CONST.SORT_INTEGER_DENSITY;
    const joins = (item: Item.Implementation): boolean => !!onto && listOf(item) === listOf(onto);
    const copies = admitted.map((item, index) => ({
      ...copyOf(item),
      folder: null,
      sort: (joins(item) ? onto!.sort : sortAtEnd(actor)) + index * CONST.SORT_INTEGER_DENSITY,
    }));
    if (onto && admitted.some(joins)) {
      const list: Item.Implementation[] = itemsOf(actor, onto.type).filter(joins);
      const moved = list.slice(list.indexOf(onto)).map(({ id, sort }) => ({ _id: id, sort: sort + room }));
      await actor.updateEmbeddedDocuments("Item", moved);
    }
    return (await actor.createEmbeddedDocuments("Item", copies as Item.CreateData[])) ?? [];
  });
}

/** Brings new rows into view, and makes them blink. */
export function pointOut(sheet: Element, items: Item.Implementation[]): void {
  for (const row of items.toReversed().map(({ id }) => sheet.querySelector(`[data-item-id="${id}"]`))) {
    row?.scrollIntoView({ block: "nearest" });
    row?.animate({ outline: ["2px solid var(--ff-action)", "2px solid transparent"] }, 1500);
  }
}
