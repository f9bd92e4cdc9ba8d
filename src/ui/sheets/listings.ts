import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { iconOf } from "../../models/icons.ts";
import { attributesOf, isItem, isNpc, itemsOf, ratingOf } from "../../models/items.ts";
import { gameIds, gameOf, hasAttributes, inUse, scalesOf } from "../../models/procedures.ts";
import { attributeUiOf, type ItemRow, type ProcedureUi, procedureUis, slotsOf, uisInUse } from "../procedures.ts";
import { flawsOf } from "./effects.ts";

/** An NPC's fallback comes last, as a tile with no item behind it. */
function tilesOf(actor: Actor.Implementation, procedure: string): object[] {
  const scale = t(`ratings.${procedure}`);
  const tile = (id: string | null, name: string, rated: { rating: number }): object => ({
    id,
    name,
    field: id ? `items.${id}.system.rating` : `system.fallback.${procedure}`,
    label: t("sheet.rated", { name, scale }),
    value: figure(rated.rating),
    caption: attributeUiOf(procedure).caption?.(rated),
    ...scalesOf(procedure).rating,
  });
  const tiles = attributesOf(actor, procedure).map(({ id, name, system }) => tile(id, name, system));
  if (isNpc(actor)) tiles.push(tile(null, t("sheet.fallback"), { rating: ratingOf(actor, procedure, null) }));
  return tiles;
}

/** A section of the sheet's first tab for each game in use. */
export function gameSectionsOf(actor: Actor.Implementation): object[] {
  return gameIds()
    .filter(inUse)
    .map((procedure) => {
      const parts = procedureUis.all().filter(({ id }) => gameOf(id) === procedure);
      return {
        procedure,
        icon: iconOf(procedure),
        title: t(`sheet.procedures.${procedure}`),
        attributes: hasAttributes(procedure) && {
          hint: attributeUiOf(procedure).hint(),
          tiles: tilesOf(actor, procedure),
        },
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

function listsInUse(): NonNullable<ProcedureUi["itemList"]>[] {
  return [...uisInUse().flatMap(({ itemList }) => itemList ?? []), { type: "gear", row: gearRow }];
}

/** The tab that shows an item. None does while its game is switched off. */
export function paneOf(item: Item.Implementation): string | undefined {
  if (isItem(item, "attribute")) return inUse(item.system.procedure) ? "rolls" : undefined;
  return listsInUse().some(({ type }) => type === item.type) ? "kit" : undefined;
}

export function itemListsOf(actor: Actor.Implementation): object[] {
  return listsInUse().map(({ type, row }) => ({
    type,
    title: t(`sheet.lists.${type}`),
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
