import { type Modifier, modifierName, modifierWords } from "../record/modifier.ts";
import type { ViewerContext } from "../record/rules.ts";
import { expectedModifiers, modifiersOf, rollersModifiers } from "../record/situation.ts";
import { type Phrase, phrase } from "../text/phrase.ts";

/** For modifiers that come off a sheet which the viewer may not read. A token's icons have told the conditions' names. */
export function unnumberedWords(modifiers: Modifier[]): Phrase[] {
  const conditions = modifiers.filter(({ source }) => source === "condition");
  return conditions.map((one) => phrase("situation.unnumbered", { name: modifierName(one) }));
}

/** The modifiers whose numbers this viewer may know. Any of them could give away a concealed reason. */
export function knownModifiers(context: ViewerContext): Modifier[] {
  if (!context.knows.reason) return [];
  return context.knows.rating ? expectedModifiers(context) : modifiersOf(context, []);
}

export function modifierPhrases(context: ViewerContext): Phrase[] {
  const { reason, rating } = context.knows;
  const conditions = rollersModifiers(context).filter(({ source }) => source === "condition");
  const veiled = reason && !rating ? unnumberedWords(modifiersOf(context, conditions)) : [];
  return [...knownModifiers(context).map(modifierWords), ...veiled];
}
