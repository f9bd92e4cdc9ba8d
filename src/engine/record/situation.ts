/** Which modifiers bear on a seat: the card's, its roller's, and those that the GM has since added or removed. */
import { answeringWith } from "./context.ts";
import { asModifiers, isSameModifier, type Modifier } from "./modifier.ts";
import type { Intent, RecordTypes, SeatContext, ViewerContext } from "./rules.ts";

/** What any roller can choose. */
export interface RollerChoices {
  modifiers?: Modifier[];
  /** One of the seat's `answers`. */
  answer?: string;
  /** Left out, all the conditions that the character now has. */
  conditions?: Modifier[];
}

/** `own` stands in for the roller's modifiers, which by default are those on record. */
export function modifiersOf(
  context: SeatContext,
  own: Modifier[] = context.record.rules.ownModifiers?.(context) ?? [],
): Modifier[] {
  const { setup, rulings } = context.record;
  const isHere = ({ seat }: { seat: number | null }): boolean => seat === null || seat === context.index;
  const all = [...asModifiers(setup.circumstances.filter(isHere)), ...own];
  for (const { modifier, added } of rulings.state.amendments.filter(isHere)) {
    const found = all.findIndex((one) => isSameModifier(one, modifier));
    if (added) all.push(modifier);
    else if (found >= 0) all.splice(found, 1);
  }
  return all;
}

/** The seat's modifiers whose sizes this viewer may not know, nor any sum that they are in. */
export function concealedModifiers({ record, index, knows }: ViewerContext): Modifier[] {
  return knows.difficulty
    ? []
    : asModifiers(record.setup.circumstances.filter((one) => one.concealed && one.seat === index));
}

export function isConcealedModifier(context: ViewerContext, modifier: Modifier): boolean {
  return concealedModifiers(context).some((one) => isSameModifier(one, modifier));
}

function conditionsNow({ viewer, seat }: ViewerContext): Modifier[] {
  return seat.actor ? viewer.conditionsOn(seat.actor) : [];
}

/** The roller's modifiers on record, or until there are any, those that one click would roll with. */
export function rollersModifiers(context: ViewerContext): Modifier[] {
  const { rules } = context.record;
  if (!rules.ownModifiers) return [];
  return rules.ownModifiers(context) ?? (context.skipped ? [] : conditionsNow(context));
}

export function expectedModifiers(context: ViewerContext): Modifier[] {
  return modifiersOf(context, rollersModifiers(context));
}

/** A seat's first move. */
export function openingOf<Types extends RecordTypes>(
  context: ViewerContext<Types>,
  choices: RollerChoices = {},
): Intent<Types> | null {
  const { modifiers: chosen = [], conditions = rollersModifiers(context) } = choices;
  const seat = answeringWith(context, choices.answer ?? "");
  const opening = context.record.rules.opening?.(seat, { ...choices, modifiers: [...chosen, ...conditions] });
  return (opening ?? null) as Intent<Types> | null;
}
