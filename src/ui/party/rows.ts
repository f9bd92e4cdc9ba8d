/** What the panel shows of each character and each NPC's token. */
import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { iconOf } from "../../models/icons.ts";
import { attributesOf, isNpc, ratingOf } from "../../models/items.ts";
import { attributeProcedureIds, inUse } from "../../models/procedures.ts";
import { attributeUiOf, uisInUse } from "../procedures.ts";
import { type Attack, attacksOf, usualAttack } from "./attacks.ts";
import { hasActed, runningCombat } from "./rounds.ts";

type Placed = TokenDocument.Implementation;

export function sceneTokens(): Placed[] {
  return game.scenes.current?.tokens.contents ?? [];
}

/** In order of name, and those that the players cannot see last. */
function npcTokens(): Placed[] {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return sceneTokens()
    .filter(({ actor }) => isNpc(actor))
    .sort((a, b) => Number(a.hidden) - Number(b.hidden) || compare(a.name, b.name));
}

function gamesInUse(): string[] {
  return attributeProcedureIds().filter(inUse);
}

function ratingsOf(actor: Actor.Implementation): object[] {
  return gamesInUse().flatMap((procedure) => {
    const rated = attributesOf(actor, procedure).map(({ name, system }) => ({ name, value: figure(system.rating) }));
    const fallback = isNpc(actor) && figure(ratingOf(actor, procedure, null));
    const game = t(`sheet.procedures.${procedure}`);
    return rated.length || fallback ? { procedure, game, icon: iconOf(procedure), rated, fallback } : [];
  });
}

/** What a character's row and an NPC's have in common. */
export function combatantRow(actor: Actor.Implementation, token: Placed | undefined): object {
  const combat = runningCombat();
  return {
    tokenId: token?.id,
    // A token has no object while the canvas is switched off.
    targetable: !!token?.object,
    targeted: !!token?.object && game.user.targets.has(token.object),
    acted: !!combat && hasActed(combat, actor),
    defeated: actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
    ratings: ratingsOf(actor),
  };
}

function attackButton(actor: Actor.Implementation, { procedure, attribute, item }: Attack): object {
  const game = t(`sheet.procedures.${procedure}`);
  const list = item && uisInUse().find(({ itemList }) => itemList?.type === item.type)?.itemList;
  const rolled = item ? attributeUiOf(procedure).rolledItem?.attribute(item) || null : attribute;
  const rating = `${rolled ?? t(`ratings.${procedure}`)} ${figure(ratingOf(actor, procedure, rolled))}`;
  return {
    procedure,
    attribute,
    itemId: item?.id,
    icon: iconOf(procedure),
    game,
    label: item?.name ?? attribute ?? t("party.attack"),
    hint: t("party.attackHint", { what: [game, item && list ? list.row(item).detail : rating].join(" · ") }),
  };
}

export function npcRows(more: (actor: Actor.Implementation) => object): object[] {
  const games = gamesInUse().map((procedure) => ({ procedure, usual: usualAttack(procedure) }));
  return npcTokens().map((token) => {
    const actor = token.actor!;
    const attacks = games.flatMap(({ procedure, usual }) => attacksOf(actor, procedure, usual));
    return {
      ...combatantRow(actor, token),
      ...more(actor),
      name: token.name,
      img: token.texture.src ?? actor.img,
      hidden: token.hidden,
      attacks: attacks.map((attack) => attackButton(actor, attack)),
    };
  });
}
