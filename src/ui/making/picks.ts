import { isSameName } from "../../engine/text/attribute-list.ts";
import { figure, phrase } from "../../engine/text/phrase.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { plainText } from "../../host/plain-text.ts";
import { t } from "../../host/text.ts";
import { rollOfEffect } from "../../models/effects.ts";
import { isHarm } from "../../models/feature-words.ts";
import { flagsOf } from "../../models/flags.ts";
import { attributesOf, findAttribute, isItem, itemsOf } from "../../models/items.ts";
import { attributeGamesInUse } from "../../models/procedures.ts";
import type { ItemList, ItemPick } from "../procedures.ts";
import { addCopies } from "../sheets/drops.ts";
import { removeItem } from "../sheets/item-actions.ts";
import { shuffled, type Step } from "./step.ts";

type AnyItem = Item.Implementation;
type Offer = (type: Item.SubType) => Promise<AnyItem[]>;

/** Returns what lists the items that this user may read, in order of name. A world item replaces a compendium's namesake. */
export function offeredItems(): Offer {
  const packed = new Map<string, Promise<unknown[][]>>();
  return async (type) => {
    const packs = game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible);
    if (!packed.has(type)) packed.set(type, Promise.all(packs.map((pack) => pack.getDocuments({ type }))));
    const own: AnyItem[] = game.items.filter(
      (item) => item.type === type && item.testUserPermission(game.user, "OBSERVER"),
    );
    const all = [...((await packed.get(type)!).flat() as AnyItem[]), ...own];
    const items = [...new Map(all.map((item) => [nameKey(item.name), item])).values()];
    return items.sort((a, b) => Number(!!a.pack) - Number(!!b.pack) || a.name.localeCompare(b.name, game.i18n.lang));
  };
}

function namesakeOf(actor: Actor.Implementation, { type, name }: AnyItem): AnyItem | undefined {
  const items: AnyItem[] = itemsOf(actor, type);
  return items.find((item) => isSameName(item.name, name));
}

/** The character's attribute that an Effect names, although the Effect may not be theirs yet. */
function attributeFor(actor: Actor.Implementation, item: AnyItem): Item.OfType<"attribute"> | undefined {
  if (!isItem(item, "effect")) return undefined;
  return attributeGamesInUse()
    .map((procedure) => findAttribute(actor, procedure, item.system.attribute))
    .find(Boolean);
}

function harms(item: AnyItem): boolean {
  return isItem(item, "effect") && !item.system.self && item.system.features.some(isHarm);
}

/** An Effect with no Features does nothing yet. */
function isBlank(item: AnyItem): boolean {
  return isItem(item, "effect") && !item.system.features.some(({ name }) => name);
}

/** An Effect that names an attribute which the character lacks is changed to name none. */
async function take(actor: Actor.Implementation, items: AnyItem[]): Promise<void> {
  const added = await addCopies(actor, items);
  const strays = added.filter((item) => isItem(item, "effect") && item.system.attribute && !attributeFor(actor, item));
  const updates = strays.map(({ id }) => ({ _id: id, system: { attribute: "" } }));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
}

/** The world's own first, then what the character is good at, and of Effects one that harms and one that does not. */
function suggestions(actor: Actor.Implementation, offered: AnyItem[], held: AnyItem[], count: number): AnyItem[] {
  const chosen: AnyItem[] = [];
  const open = shuffled(offered.filter((item) => !isBlank(item) && !namesakeOf(actor, item)));
  const ratingFor = (item: AnyItem): number => attributeFor(actor, item)?.system.rating ?? 0;
  while (open.length && held.length + chosen.length < count) {
    const armed = [...held, ...chosen].some(harms);
    const repeats = (item: AnyItem): number => Number(harms(item) === armed);
    open.sort((a, b) => Number(!!a.pack) - Number(!!b.pack) || repeats(a) - repeats(b) || ratingFor(b) - ratingFor(a));
    chosen.push(...open.splice(0, 1));
  }
  return chosen;
}

/** A menu for each Effect, of the attribute to roll it with. In a world with its own attributes, a compendium's Effects name none. */
function attributeChoices(actor: Actor.Implementation, held: AnyItem[]): object[] {
  const attributes = attributeGamesInUse().flatMap((procedure) => attributesOf(actor, procedure));
  return held.flatMap((item) => {
    if (!isItem(item, "effect") || !attributes.length) return [];
    const { procedure, attribute } = rollOfEffect(item, actor);
    const used = findAttribute(actor, procedure, attribute);
    const options = attributes.map((one) => ({
      name: one.name,
      rating: figure(one.system.rating),
      chosen: one === used,
    }));
    return { id: item.id, name: item.name, unknown: !used && attribute, options };
  });
}

function descriptionOf({ system }: AnyItem): string {
  return (system as { description: string }).description;
}

/** Adds the item, or removes the character's copy of it. If that copy has been edited, it asks first. */
export async function togglePick(
  actor: Actor.Implementation,
  lists: ItemList[],
  button: HTMLElement,
): Promise<unknown> {
  const offered = (await foundry.utils.fromUuid(button.dataset.uuid ?? "")) as AnyItem | null;
  if (!offered) return;
  const held = namesakeOf(actor, offered);
  if (!held) return take(actor, [offered]);
  const list = lists.find(({ type }) => type === held.type);
  const [copy, original] = [held, offered].map((item) => ({ ...list?.row(item), description: descriptionOf(item) }));
  const isUnchanged = (["detail", "figure", "description"] as const).every((part) => copy?.[part] === original?.[part]);
  return isUnchanged ? held.delete() : removeItem(actor, button, held);
}

export function pickStep(actor: Actor.Implementation, list: ItemList, pick: ItemPick, offer: Offer): Step {
  const { type } = list;
  const { id, procedure, count, row = list.row, fits = (): boolean => true, fresh = {} } = pick;
  const held = (itemsOf(actor, type) as AnyItem[]).filter(fits);
  const offered = async (): Promise<AnyItem[]> =>
    (await offer(type)).filter((item) => fits(item) && !flagsOf(item).monstrous);
  const view = async (): Promise<object> => {
    const items = await offered();
    const cards = items.map((item) => ({
      ...row(item),
      uuid: item.uuid,
      name: item.name,
      img: item.img,
      attribute: attributeFor(actor, item)?.name,
      description: plainText(descriptionOf(item), { secrets: false }),
      chosen: !!namesakeOf(actor, item),
    }));
    // These can be opened from the guide.
    const own = held.filter((item) => isBlank(item) || !items.some((one) => namesakeOf(actor, one) === item));
    const rows = own.map((item) => ({ ...row(item), id: item.id, name: item.name, img: item.img }));
    return {
      picks: { type, cards, rows, name: t(`sheet.new.${id}`), fresh: JSON.stringify(fresh) },
      rolledWith: attributeChoices(actor, held),
    };
  };
  const done = held.filter((item) => !isBlank(item)).length >= count;
  const status = (): string => {
    if (done) return held.map(({ name }) => name).join(t("input.comma"));
    const blank = held.find(isBlank);
    return blank
      ? t("making.left.feature", { name: blank.name })
      : t("making.left.pick", { count: count - held.length });
  };
  return {
    id,
    procedure,
    title: t(`making.picks.${id}.title`),
    lead: [phrase(`making.picks.${id}.lead`)],
    status: status(),
    done,
    view,
    suggest: held.length < count ? async () => take(actor, suggestions(actor, await offered(), held, count)) : null,
  };
}
