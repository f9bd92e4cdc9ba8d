import { figure, Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { attributesOf, ratingOf } from "../../models/items.ts";
import { attributeProcedureIds, inUse } from "../../models/procedures.ts";
import { isOut } from "../../models/wounds.ts";
import { party } from "../../session/actors/actors.ts";
import { knownName } from "../../session/actors/names.ts";
import { requireInUse } from "../../session/posting/post.ts";
import { namesIn, targetsOf } from "../dialogs/opposition.ts";
import { attributeUiOf, procedureUis, uisInUse } from "../procedures.ts";
import { aimOf, rememberTargets, targetOnly, tokensToAttack } from "./targets.ts";

interface Attack {
  procedure: string;
  /** Null is the NPC's fallback, or the attribute that the item names. */
  attribute: string | null;
  item?: Item.Implementation;
}

function attackingNames(actor: Actor.Implementation, procedure: string): string[] {
  return attributesOf(actor, procedure).flatMap(({ name, system }) => (system.attacks ? name : []));
}

/** The attribute that the party attacks with in this game, if one is marked. */
function usualAttack(procedure: string): string | undefined {
  return party().flatMap((actor) => attackingNames(actor, procedure))[0];
}

/** Never none: an NPC with nothing marked has its fallback for the `usual` attribute, or else uses its best one. */
function attacksOf(actor: Actor.Implementation, procedure: string, usual: string | undefined): Attack[] {
  const items = attributeUiOf(procedure).attackItems?.(actor) ?? [];
  const marked = [
    ...items.map((item) => ({ procedure, attribute: null, item })),
    ...attackingNames(actor, procedure).map((attribute) => ({ procedure, attribute })),
  ];
  if (marked.length) return marked;
  const [best] = attributesOf(actor, procedure).toSorted((a, b) => b.system.rating - a.system.rating);
  return [{ procedure, attribute: usual ?? best?.name ?? null }];
}

function attackButton(actor: Actor.Implementation, { procedure, attribute, item }: Attack): object {
  const list = item && uisInUse().find(({ itemList }) => itemList?.type === item.type)?.itemList;
  const rolled = item ? attributeUiOf(procedure).rolledItem?.attribute(item) || null : attribute;
  const rating = `${rolled ?? t(`ratings.${procedure}`)} ${figure(ratingOf(actor, procedure, rolled))}`;
  const what = [t(`sheet.procedures.${procedure}`), item && list ? list.row(item).detail : rating].join(" · ");
  return {
    procedure,
    attribute,
    itemId: item?.id,
    label: item?.name ?? attribute ?? t("party.attack"),
    hint: t("party.attackHint", { what }),
  };
}

/** For one drawing of the panel: gives an NPC's buttons, and whom they would attack. */
export function attackLister(): (token: TokenDocument.Implementation) => object {
  const games = attributeProcedureIds()
    .filter(inUse)
    .map((procedure) => ({ procedure, usual: usualAttack(procedure) }));
  return (token) => {
    const actor = token.actor!;
    const attacks = games.flatMap(({ procedure, usual }) => attacksOf(actor, procedure, usual));
    const aim = aimOf(token);
    return {
      attacks: attacks.map((attack) => attackButton(actor, attack)),
      aim: { ids: aim.map(({ id }) => id).join(), names: namesIn(aim) },
    };
  };
}

/** Rolls at once against those whom the button names, and nobody else. With Shift it opens the dialog first. */
export async function attackWith(
  token: TokenDocument.Implementation,
  button: HTMLElement,
  { shiftKey }: PointerEvent,
): Promise<void> {
  const actor = token.actor!;
  const { procedure = "", attribute, itemId = "", targets = "" } = button.dataset;
  requireInUse(procedure);
  if (isOut(actor)) throw new Problem("party.isOut", { name: token.name });
  targetOnly(tokensToAttack(token, targets.split(",")));
  if (!shiftKey && !targetsOf(actor).length) throw new Problem("party.noTarget");
  // Of a linked actor's tokens, a card names the selected one.
  if (knownName(actor) !== token.name) token.object?.control({ releaseOthers: true });
  const launch = { procedure, actor, attribute: attribute || null, item: actor.items.get(itemId) };
  if (await procedureUis.get(procedure).start?.(launch, !shiftKey, button)) await rememberTargets(token);
}
