import { t } from "../../host/text.ts";
import { iconOf } from "../../models/icons.ts";
import { attributesOf, isNpc, itemsOf } from "../../models/items.ts";
import { inUse, setting } from "../../models/settings.ts";
import { figure, signed } from "../../play/phrase.ts";
import { SCALES } from "../../play/scales.ts";
import { ATTRIBUTE_PROCEDURES, type AttributeProcedure } from "../../play/terms.ts";

type Rated = { rating: number; focus?: number; burden?: number };

/** The small print on a tile. */
const CAPTIONS = {
  pool: ({ focus, burden }) =>
    [focus && t("sheet.focusDice", { count: focus }), burden && t("sheet.burdenDice", { count: burden })]
      .filter(Boolean)
      .join(" "),
  lots: () => "",
  task: ({ rating }) => t(`task.levels.${rating}`),
} satisfies Record<AttributeProcedure, (rated: Rated) => string>;

/** An NPC's fallback comes last, as a tile with no item behind it. */
export function tilesOf(actor: Actor.Implementation): object[] {
  return ATTRIBUTE_PROCEDURES.filter(inUse).map((procedure) => {
    const scale = t(`ratings.${procedure}`);
    const tile = (id: string | null, name: string, rated: Rated): object => ({
      id,
      name,
      field: id ? `items.${id}.system.rating` : `system.fallback.${procedure}`,
      label: t("sheet.rated", { name, scale }),
      value: figure(rated.rating),
      caption: CAPTIONS[procedure](rated),
      ...SCALES[procedure].rating,
    });
    const tiles = attributesOf(actor, procedure).map(({ id, name, system }) => tile(id, name, system));
    if (isNpc(actor)) tiles.push(tile(null, t("sheet.fallback"), { rating: actor.system.fallback[procedure] }));
    return {
      procedure,
      [procedure]: true,
      icon: iconOf(procedure),
      title: t(`sheet.procedures.${procedure}`),
      hint: t(`sheet.dice.${procedure}`, { sides: setting("reality") }),
      tiles,
    };
  });
}

export function hidesTier({ system }: Item.OfType<"gear">): boolean {
  return system.unassessed && !game.user.isGM;
}

interface Row {
  detail: string;
  figure?: string;
  action?: { id: string; label: string } | false;
}

function gearRow(gear: Item.OfType<"gear">): Row {
  const { tier, qualities, circumstance, situation, unassessed } = gear.system;
  const hidden = hidesTier(gear);
  const tool = circumstance && inUse("task") && `${t("sheet.tool", { value: signed(circumstance) })} ${situation}`;
  return {
    detail: [unassessed && t("sheet.unassessed"), !hidden && qualities, tool].filter(Boolean).join(" · "),
    figure: t("sheet.tier", { tier: hidden ? "?" : figure(tier) }),
    action: unassessed && inUse("lots") && !isNpc(gear.actor) && { id: "assess", label: t("procedures.assess") },
  };
}

function effectRow({ system: { features, bonuses } }: Item.OfType<"effect">): Row {
  const parts = [
    ...features.map(({ name, rank }) => `${name} ${rank}`),
    ...bonuses.map((name) => t("pool.named.bonus", { name })),
  ];
  return { detail: parts.join(" · "), action: { id: "rollEffect", label: t("sheet.rollEffect") } };
}

function advantageRow({ system }: Item.OfType<"advantage">): Row {
  return { detail: system.situation, figure: signed(system.value) };
}

function list<Type extends Item.SubType>(
  actor: Actor.Implementation,
  type: Type,
  row: (item: Item.OfType<Type>) => Row,
): object {
  const rows = itemsOf(actor, type).map((item) => {
    const { id, name, img } = item as Item.Implementation;
    return { id, name, img, ...row(item) };
  });
  return { type, title: t(`sheet.lists.${type}`), add: t(`sheet.add.${type}`), empty: t(`sheet.empty.${type}`), rows };
}

export function effectsOf(actor: Actor.Implementation): object {
  return list(actor, "effect", effectRow);
}

export function listsOf(actor: Actor.Implementation): object[] {
  return [
    ...(inUse("pool") ? [effectsOf(actor)] : []),
    ...(inUse("task") ? [list(actor, "advantage", advantageRow)] : []),
    list(actor, "gear", gearRow),
  ];
}
