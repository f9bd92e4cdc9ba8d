/** The attack buttons in an NPC's row. */
import { figure, Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { ratingOf } from "../../models/items.ts";
import { isOut } from "../../models/wounds.ts";
import { knownName } from "../../session/actors/names.ts";
import { type Attack, attacksOf, makeAttack } from "../attacks.ts";
import { effectWords } from "../dialogs/effect-field.ts";
import { namesIn, targetsOf } from "../dialogs/opposition.ts";
import { aimOf, rememberTargets, targetOnly, tokensToAttack } from "./targets.ts";

function keyOf({ item, procedure }: Attack): string {
  return item?.id ?? procedure;
}

function attackButton(actor: Actor.Implementation, attack: Attack): object {
  const { procedure, attribute, item } = attack;
  const rating = `${attribute ?? t(`ratings.${procedure}`)} ${figure(ratingOf(actor, procedure, attribute))}`;
  const what = [t(`sheet.procedures.${procedure}`), rating, item && effectWords(item.system)]
    .filter(Boolean)
    .join(" · ");
  return {
    key: keyOf(attack),
    procedure,
    label: item?.name ?? attribute ?? t("party.attack"),
    hint: t("party.attackHint", { what }),
  };
}

/** An NPC's buttons, and whom they would attack. */
export function attackButtons(token: TokenDocument.Implementation): object {
  const actor = token.actor!;
  const aim = aimOf(token);
  return {
    attacks: attacksOf(actor).map((attack) => attackButton(actor, attack)),
    aim: { ids: aim.map(({ id }) => id).join(), names: namesIn(aim) },
  };
}

/** Rolls at once against those whom the button names, and nobody else. With Shift it opens the dialog first. */
export async function attackWith(
  token: TokenDocument.Implementation,
  button: HTMLElement,
  { shiftKey }: PointerEvent,
): Promise<void> {
  const actor = token.actor!;
  const { key, targets = "" } = button.dataset;
  const attack = attacksOf(actor).find((one) => keyOf(one) === key);
  if (!attack) return;
  if (isOut(actor)) throw new Problem("party.isOut", { name: token.name });
  targetOnly(tokensToAttack(token, targets.split(",")));
  if (!shiftKey && !targetsOf(actor).length) throw new Problem("party.noTarget");
  // Of a linked actor's tokens, a card names the selected one.
  if (knownName(actor) !== token.name) token.object?.control({ releaseOthers: true });
  const made = makeAttack(actor, attack, !shiftKey, button);
  // A quick attack has read its targets by now. Held until the server answers, they would misdirect the next click.
  if (!shiftKey || (await made)) await Promise.all([made, rememberTargets(token)]);
}
