/** The modifiers of a roll dialog, which are the same in every game. */
import { asModifiers, isSameModifier, type Modifier, modifierName } from "../../engine/record/modifier.ts";
import { isConcealedModifier, modifiersOf, type RollerChoices } from "../../engine/record/situation.ts";
import { signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { conditionModifiers } from "../../models/conditions.ts";
import { type ModifierLine, modifierLines, type Offer, recentOffers } from "./circumstance-fields.ts";
import type { Roller } from "./dialog-part.ts";
import { DialogForm } from "./form.ts";

interface ModifierOptions {
  /** What else the actor can tick. */
  offers?: Offer[];
  /** Which of the modifiers count, in a game where some outdo others. */
  counted?: (all: Modifier[]) => boolean[];
}

interface ChosenModifiers {
  /** The roller's, and those that they cannot leave out. */
  all: Modifier[];
  choices: RollerChoices;
  /** For the partial "fourfold.dialog.modifiers". */
  view: object;
}

/** For a seat that already has modifiers: only those start ticked, and one whose item has changed keeps a box. */
function startingFrom(proposed: Modifier[], offers: Offer[]): { offers: Offer[]; typed: Modifier[] } {
  const left = new Set(proposed);
  const matched = offers.map((offer) => {
    const same = [...left].find((one) => isSameModifier(one, offer.modifier));
    return { ...offer, ticked: !!same && left.delete(same) };
  });
  const { typed = [], former = [] } = Object.groupBy(left, ({ source }) =>
    source === "circumstance" ? "typed" : "former",
  );
  return { offers: [...matched, ...former.map((modifier) => ({ modifier, ticked: true }))], typed };
}

export function modifierFields(
  form: DialogForm,
  { actor, card, circumstances, recent = [] }: Roller,
  { offers: more = [], counted }: ModifierOptions = {},
): ChosenModifiers {
  const withGiven = (own: Modifier[]): Modifier[] =>
    card
      ? modifiersOf(card, own).filter((one) => !isConcealedModifier(card, one))
      : [...asModifiers(circumstances), ...own];
  const conditions = conditionModifiers(actor).map((modifier) => ({ modifier, ticked: true }));
  const usual = [...conditions, ...more];
  const proposed = card?.record.rules.ownModifiers?.(card);
  const { offers, typed } = proposed ? startingFrom(proposed, usual) : { offers: usual, typed: [] };
  const again = recentOffers(recent, withGiven(proposed ?? []));
  const { ticks, added, applied, chips } = modifierLines(form, [...offers, ...again], typed);
  const own = applied.map(({ modifier }) => modifier);
  const all = withGiven(own);
  const counts = counted?.(all);
  const isOutdone = (modifier: Modifier): boolean =>
    !all.includes(modifier) || counts?.[all.indexOf(modifier)] === false;
  const marked = (line: ModifierLine): object => ({ ...line, outdone: line.applied && isOutdone(line.modifier) });
  const given = all
    .filter((modifier) => !own.includes(modifier))
    .map((one) => ({ words: t(modifierName(one)), figure: signed(one.value), outdone: isOutdone(one) }));
  return {
    all,
    choices: { modifiers: own, conditions: [] },
    view: { given, ticks: ticks.map(marked), added: added.map(marked), chips },
  };
}
