import { characterIn } from "../../../engine/record/conditions.ts";
import type { ConditionOffer } from "../../../engine/record/consequence.ts";
import { finalOutcome } from "../../../engine/record/context.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { checkOf } from "./state.ts";
import type { LotsContext, Telling } from "./types.ts";

/** An attack that lands has no Effect to deliver, so the GM keeps it as a hit, or names what it does. */
function attackOffer(context: LotsContext, telling: Telling, outcome: string | null): ConditionOffer[] {
  const { opponent } = context.record.setup;
  const kind = checkOf(context);
  if (!(kind === "attack" && outcome === "success") && !(kind === "defence" && outcome === "failure")) return [];
  return [
    {
      key: `attack${telling.attempt} ${telling.key}`,
      name: phrase("conditionOffers.hit"),
      naming: "optional",
      gmOnly: true,
      concerns: kind === "defence" ? characterIn(context.seat) : opponent ? [opponent] : [],
      isKnown: ({ reason }) => reason,
    },
  ];
}

export function lotsConditionOffers(context: LotsContext): ConditionOffer[] {
  const { state, record } = context;
  const { opponent } = record.setup;
  // Try again is a new Check, so what the earlier ones did stands.
  const checks = [
    ...state.earlier.map((telling) => ({ ...context, state: { ...state, telling, blotted: false } })),
    context,
  ];
  const attacks = checks.flatMap((one) =>
    one.state.telling ? attackOffer(one, one.state.telling, finalOutcome(one)) : [],
  );
  const results = state.written
    .filter(({ verdict }) => verdict?.accepted)
    .map(({ number, actor, name, words, key }): ConditionOffer => ({
      key: `result${number} ${key}`,
      name: verbatim(words),
      concerns: [...(actor ? [{ uuid: actor, name }] : []), ...(opponent ? [opponent] : [])],
      isKnown: ({ dice }) => dice,
    }));
  return [...attacks, ...results];
}
