import { conditionModifiers } from "../../models/conditions.ts";
import { pool } from "../../rules/index.ts";
import type { DialogPart, Opposition, Roller } from "../../ui/dialogs/dialog-part.ts";
import { effectField, effectWords } from "../../ui/dialogs/effect-field.ts";
import { DialogForm } from "../../ui/dialogs/form.ts";
import { modifierFields } from "../../ui/dialogs/modifier-fields.ts";
import { chanceOf } from "../../ui/dialogs/odds.ts";
import { handOf, REALITY } from "./post.ts";
import { extraDice, handWith } from "./record/dice.ts";
import { DIE_KINDS, type Pool, type PoolContext } from "./record/types.ts";

export function poolDialogPart(
  form: DialogForm,
  roller: Roller,
  { difficulty, opponent }: Opposition,
): DialogPart<Pool["choices"]> {
  const { rating: rank } = roller;
  const card = roller.card as PoolContext | undefined;
  const { sides, contest } = card?.details ?? { sides: REALITY.value, contest: !!opponent };
  // It starts from what a roll with no dialog would be.
  const asAsked = card && card.seat.attribute === card.record.setup.seats[card.index]?.attribute;
  const hand = (asAsked && card.details.hands[card.index]) || handOf(roller, contest && !card);
  const modifiers = modifierFields(form, roller);
  const more = extraDice(modifiers.all);
  const base = { focus: Math.min(hand.focus, pool.MAX_DICE), burden: Math.min(hand.burden, pool.MAX_DICE) };
  const hands = DIE_KINDS.map((kind) => {
    const wanted = hand[kind] + more[kind];
    return {
      kind,
      dice: Array.from({ length: pool.MAX_DICE }, (_, die) => die < wanted),
      count: Math.min(wanted, pool.MAX_DICE),
      dropped: Math.max(wanted - pool.MAX_DICE, 0),
    };
  });

  // As on the card, a contest is for the Effect that suits the attribute best.
  const effect = effectField(form, roller, contest && hand.suited ? hand.effects[0]?.name : undefined);

  let odds;
  if (typeof difficulty === "number") {
    const theirs = opponent && {
      rank: difficulty,
      ...handWith(handOf({ attribute: null, ...opponent }), conditionModifiers(opponent.actor)),
    };
    const { win, cleanWin, match, fail } = pool.odds({
      rank,
      ...handWith(base, modifiers.all),
      sides,
      opposition: theirs ?? difficulty,
    });
    odds = [
      chanceOf("win", win, "success"),
      chanceOf("cleanWin", cleanWin),
      chanceOf("match", match, "mixed"),
      chanceOf("fail", fail, "failure"),
    ];
  }
  return {
    view: { hands, modifiers: modifiers.view, sides, effect: effectWords(effect) },
    odds,
    buttons: { "dialogs.roll": { ...base, ...modifiers.choices, effect } },
  };
}
