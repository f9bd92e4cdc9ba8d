import { figure } from "../../engine/text/phrase.ts";
import { plainText } from "../../host/plain-text.ts";
import { t } from "../../host/text.ts";
import { worldAttributeNames } from "../../models/attribute-lists.ts";
import { readyConditionIn } from "../../models/conditions.ts";
import { iconOf } from "../../models/icons.ts";
import { attributesOf, isItem, isNpc, itemsOf, ratingOf } from "../../models/items.ts";
import { attributeGamesInUse, gameIds, gameOf, hasAttributes, inUse, scalesOf } from "../../models/procedures.ts";
import { holdsRecord } from "../../models/records.ts";
import { effectWords } from "../dialogs/effect-field.ts";
import { attributeUiOf, type ItemList, type ItemRow, procedureUis, slotsOf, uisInUse } from "../procedures.ts";
import { effectChipsOf, effectRow, flawsOf } from "./effects.ts";
import { raiseOffersOf } from "./raise-offers.ts";

/** The game that a world plays, if it plays only one. Its sheets are then composed for that game. */
export function soleGame(): string | undefined {
  const [first, ...others] = gameIds().filter(inUse);
  return others.length ? undefined : first;
}

/** What each attribute is for, by its id. Enriched first, so that a link reads as its label. */
export async function descriptionsOf(actor: Actor.Implementation): Promise<Map<string | null, string>> {
  const described = itemsOf(actor, "attribute").map(async (item) => {
    const options = { secrets: false, rolls: false, relativeTo: item };
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(item.system.description, options);
    return [item.id, plainText(html, options)] as const;
  });
  return new Map(await Promise.all(described));
}

/** An NPC's fallback comes last, as a tile with no item behind it. */
function tilesOf(actor: Actor.Implementation, procedure: string, descriptions: Map<string | null, string>): object[] {
  const scale = t(`ratings.${procedure}`);
  const tile = (id: string | null, name: string, rated: { rating: number }): object => ({
    id,
    name,
    field: id ? `items.${id}.system.rating` : `system.fallback.${procedure}`,
    label: t("sheet.rated", { name, scale }),
    value: figure(rated.rating),
    description: id ? descriptions.get(id) : t("primers.fallback"),
    caption: attributeUiOf(procedure).caption?.(rated),
    ...scalesOf(procedure).rating,
  });
  const tiles = attributesOf(actor, procedure).map(({ id, name, system }) => tile(id, name, system));
  if (isNpc(actor)) tiles.push(tile(null, t("sheet.fallback"), { rating: ratingOf(actor, procedure, null) }));
  return tiles;
}

/** An NPC's states, and a game that has no attributes, stay off its sheet until it has a record of that game. */
export function needsWholeSheet(actor: Actor.Implementation): boolean {
  const items: Item.Implementation[] = actor.items.contents;
  return (
    !isNpc(actor) ||
    !attributeGamesInUse().length ||
    items.some((item) => holdsRecord(item) && item.system.isReadBy(game.user))
  );
}

/** A section of the first tab for each game in use. Unless the sheet is `whole`, one with no attributes is left out. */
export async function gameSectionsOf(actor: Actor.Implementation, whole: boolean): Promise<object[]> {
  const descriptions = await descriptionsOf(actor);
  return (whole ? gameIds().filter(inUse) : attributeGamesInUse()).map((procedure) => {
    const parts = procedureUis.all().filter(({ id }) => gameOf(id) === procedure);
    return {
      procedure,
      icon: iconOf(procedure),
      attributes: hasAttributes(procedure) && {
        hint: attributeUiOf(procedure).hint(),
        tiles: tilesOf(actor, procedure, descriptions),
        raises: raiseOffersOf(actor, procedure),
        isListed: worldAttributeNames(procedure).length > 0,
      },
      effects: effectChipsOf(actor, procedure),
      bar: slotsOf(parts, "sheet-bar"),
      body: slotsOf(parts, "sheet", actor),
    };
  });
}

export function hidesTier({ system }: Item.OfType<"gear">): boolean {
  return system.unassessed && !game.user.isGM;
}

function gearRow(gear: Item.OfType<"gear">): ItemRow {
  const { tier, qualities, unassessed } = gear.system;
  const hidden = hidesTier(gear);
  const added = uisInUse().flatMap((procedure) => procedure.gearRow?.(gear) ?? []);
  const details = [unassessed && t("sheet.unassessed"), !hidden && qualities, ...added.map(({ detail }) => detail)];
  return {
    detail: details.filter(Boolean).join(" · "),
    figure: t("sheet.tier", { tier: hidden ? "?" : figure(tier) }),
    action: added.find(({ action }) => action)?.action,
  };
}

const EFFECTS: ItemList = {
  type: "effect",
  row: effectRow,
  picks: [
    {
      id: "effect",
      count: 2,
      fits: (item) => !readyConditionIn(item),
      row: ({ system }: Item.OfType<"effect">) => ({ detail: effectWords(system) }),
    },
  ],
};

export function listsInUse(): ItemList[] {
  const effects = attributeGamesInUse().length ? [EFFECTS] : [];
  return [...effects, ...uisInUse().flatMap(({ itemList }) => itemList ?? []), { type: "gear", row: gearRow }];
}

/** With one game in use, the first tab has room for everything. */
export function listsPane(): string {
  return soleGame() ? "rolls" : "kit";
}

/** The tab that shows an item. None does while its game is switched off. */
export function paneOf(item: Item.Implementation): string | undefined {
  if (isItem(item, "attribute")) return inUse(item.system.procedure) ? "rolls" : undefined;
  return listsInUse().some(({ type }) => type === item.type) ? listsPane() : undefined;
}

export function itemListsOf(actor: Actor.Implementation): object[] {
  return listsInUse().map(({ type, row }) => ({
    type,
    add: t(`sheet.add.${type}`),
    empty: t(`sheet.empty.${type}`),
    rows: itemsOf(actor, type).map((item) => ({
      id: item.id,
      name: item.name,
      img: item.img,
      flaws: flawsOf(item),
      ...row(item),
    })),
  }));
}
