import { conditionModifiers } from "../../models/conditions.ts";
import { pool } from "../../rules/index.ts";
import type { DialogPart, Opposition, Roller } from "../../ui/dialogs/dialog-part.ts";
import { effectField, effectWords } from "../../ui/dialogs/effect-field.ts";
import { DialogForm } from "../../ui/dialogs/form.ts";
import { modifierFields } from "../../ui/dialogs/modifier-fields.ts";
import { chanceOf } from "../../ui/dialogs/odds.ts";
import { REALITY } from "./dice.ts";
import { handOf } from "./post.ts";
import { extraDice, handWith } from "./record/dice.ts";
import type { Pool, PoolContext } from "./record/types.ts";

const KINDS = ["focus", "burden"] as const;
const EXTRA = { min: 0, max: 99 };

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
  const standing = { focus: hand.focus - 1, burden: hand.burden - 1 };
  const extras = { ...standing };
  const base = { ...standing };
  const hands = KINDS.map((kind) => {
    // A field called "focus" would hide its form's method of that name.
    const name = `extra-${kind}`;
    const extra = form.number(name, `dialogs.pool.${kind}`, EXTRA, standing[kind]) ?? 0;
    const step = (by: number): string =>
      JSON.stringify({ [name]: `${Math.min(Math.max(extra + by, EXTRA.min), EXTRA.max)}` });
    extras[kind] = extra;
    base[kind] = Math.min(extra + 1, pool.MAX_DICE);
    const wanted = extra + 1 + more[kind];
    return {
      kind,
      field: form.fields[name],
      fewer: step(-1),
      more: step(1),
      dice: Array.from({ length: pool.MAX_DICE }, (_, die) => die < wanted),
      count: Math.min(wanted, pool.MAX_DICE),
      dropped: Math.max(wanted - pool.MAX_DICE, 0),
    };
  });

  const changed = KINDS.some((kind) => extras[kind] !== standing[kind]);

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
    view: {
      hands,
      modifiers: modifiers.view,
      sides,
      effect: effectWords(effect),
      changed,
      reset: JSON.stringify({ "extra-focus": `${standing.focus}`, "extra-burden": `${standing.burden}` }),
    },
    odds,
    buttons: { "dialogs.roll": { ...base, ...modifiers.choices, effect } },
  };
}
