import { figure, percent, type Phrase, phrase, verbatim } from "./phrase.ts";
import type { Scene } from "./scene.ts";

type Scale = (value: number) => string | Phrase;

/** The line under the title: the seat's rating, what it is up against, and the chance, as far as each is known. */
export function addFacts(
  { at, facts }: Scene,
  rating: number,
  chance: (() => number) | null,
  scale: Scale = figure,
): void {
  const { kind, against, title } = at.state.setup;
  const { sight, seat, difficulty } = at;
  if (!sight.reason) return;
  if (seat.attribute && (title || seat.attribute !== at.state.setup.seats[0]?.attribute)) {
    facts.push(verbatim(seat.attribute));
  }
  if (sight.rating && (seat.attribute || difficulty !== null)) {
    facts.push(phrase("card.fact", { what: phrase(`ratings.${kind}`), value: scale(rating) }));
  }
  if (against) facts.push(phrase("card.against", { name: against }));
  if (difficulty === null) return;
  const what = phrase(`difficulties.${kind}`);
  const hidden = at.state.rulings.now.conceal !== "nothing";
  if (!sight.difficulty) facts.push(phrase("card.concealed", { what }));
  else facts.push(phrase(hidden ? "card.secretFact" : "card.fact", { what, value: scale(difficulty) }));
  if (chance && sight.difficulty && sight.rating) facts.push(phrase("card.chance", { chance: percent(chance()) }));
}
