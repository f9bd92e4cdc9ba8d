/** What failing costs, in any kind of record. */
import { verbatim } from "../text/phrase.ts";
import type { ConditionOffer } from "./consequence.ts";
import { contestOf, finalOutcome, pairAt } from "./context.ts";
import type { SeatContext } from "./rules.ts";
import type { Character } from "./setup.ts";

/** Past the slots of every procedure's own conditions. */
export const STAKES_SLOT = 90;

/** The outcomes that land the stakes. A Match and a WASTE do not. */
const FAILURES = new Set<string | null>(["failure", "fail"]);

/** Stakes land once on a seat, and trying again does not lift them. `concerns` is the seat's own character. */
export function stakesOffers(context: SeatContext, concerns: Character[]): ConditionOffer[] {
  const { record, index } = context;
  const { setup, rules } = record;
  if (!setup.stakes || (contestOf(record) && index !== pairAt(index)[0])) return [];
  const failed = (rules.attempts?.(context) ?? [context]).find((attempt) => FAILURES.has(finalOutcome(attempt)));
  if (!failed) return [];
  return [
    {
      ...setup.stakes,
      id: "stakes",
      key: `stakes ${rules.rollKey(failed)}`,
      name: verbatim(setup.stakes.name),
      concerns,
      landsIn: STAKES_SLOT,
      isKnown: ({ reason }) => reason,
    },
  ];
}
