import { knowsNamesOn } from "../../../engine/record/context.ts";
import { conditionNames, type Modifier } from "../../../engine/record/modifier.ts";
import { always, byGM } from "../../../engine/record/move-parts.ts";
import type { Facts, ViewerContext } from "../../../engine/record/rules.ts";
import { fact } from "../../../engine/record/secrets.ts";
import { expectedModifiers } from "../../../engine/record/situation.ts";
import { knownAssessment } from "../../assess/record/assessment.ts";
import { payersFor, sharersFor } from "./moves.ts";
import { checkOf, lotOf, portentPrice, resolutionOf, tierOf } from "./state.ts";
import type { Casting, KnownResult, Lots, LotsContext, LotsState, Telling, WrittenResult } from "./types.ts";

function castingOf(telling: Telling | null): Casting | null {
  if (!telling) return null;
  const { key: _, ...casting } = telling;
  return { ...casting, lot: lotOf(telling) };
}

function knownResult(written: WrittenResult): KnownResult {
  const { key: _, ...result } = written;
  return result;
}

function opposingOf({ seat, details }: LotsContext): Modifier[] {
  return seat.opposition?.modifiers ?? details.opposing;
}

function knowsOpponent(context: ViewerContext<Lots>): boolean {
  return context.knows.reason && knowsNamesOn(context, "opponent");
}

/** Showing the Difficulty does not open the sheet that it came from. */
function knowsOpponentsSheet(context: ViewerContext<Lots>): boolean {
  const { setup, rulings } = context.record;
  const isOpen = (setup.conceal === "nothing" && context.knows.difficulty) || rulings.state.revealed === "all";
  return byGM(context) || (knowsOpponent(context) && isOpen);
}

export const LOTS_FACTS: Facts<Lots> = {
  sides: fact("dice", ({ details }) => (details.d12 ? 12 : 4)),
  check: fact("reason", checkOf),
  tier: fact("rating", (context) => tierOf(context, expectedModifiers(context))),
  opposing: fact(knowsOpponentsSheet, opposingOf),
  opposingConditions: fact(knowsOpponent, (context) => conditionNames(opposingOf(context))),
  casting: fact("dice", ({ state }) => castingOf(state.telling)),
  replaced: fact("dice", ({ state }) => castingOf(state.replaced)),
  earlier: fact("dice", ({ state }) => state.earlier.map(castingOf)),
  // The table sees every Portent that is spent.
  isBlotted: fact(always, ({ state }) => state.blotted),
  bareLot: fact("outcome", (context) => {
    const resolution = resolutionOf(context);
    return resolution && !resolution.outcome ? (resolution.lot ?? "none") : null;
  }),
  decidedBy: fact(["rating", "difficulty"], (context) => resolutionOf(context)?.decidedBy ?? null),
  written: fact("dice", ({ state }) => state.written.map(knownResult)),
  assessments: fact("dice", ({ record, index, state }) => {
    const triedAgain = record.seats[index]?.standing.filter(({ move }) => move.kind === "again") ?? [];
    const checks = [...triedAgain.map(({ before }) => before as LotsState), state];
    return checks.map(({ assessment }) => assessment && knownAssessment(assessment));
  }),
  payers: fact(always, (context) =>
    payersFor(context)
      .map((payer) => ({ ...payer, cost: portentPrice(context, payer, context.viewer.id) }))
      .filter(({ uuid, cost }) => cost <= context.viewer.portentsOf(uuid)),
  ),
  sharers: fact("dice", sharersFor),
  note: fact(byGM, ({ viewer, record }) => (viewer.hidden && !record.setup.asked ? record.rulings.state.note : null)),
};
