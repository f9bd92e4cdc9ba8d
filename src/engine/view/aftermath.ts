/** The costs and gains that every kind of record has: points that changed hands, and conditions that landed. */
import { keptFrom, landingsOf, offersOf } from "../record/conditions.ts";
import { predatesConsequences } from "../record/consequences.ts";
import { knownLanding } from "../record/landings.ts";
import { seatRuleFor } from "../record/rights.ts";
import type { ViewerContext } from "../record/rules.ts";
import { knownMove } from "../record/secrets.ts";
import type { KnownLanding } from "../record/sight.ts";
import { lineOf } from "./history.ts";
import { type AftermathLine, landingLine } from "./sentence.ts";

function pointLines(context: ViewerContext): AftermathLine[] {
  const { record, index } = context;
  return (record.seats[index]?.standing ?? []).flatMap((step): AftermathLine[] => {
    const rule = seatRuleFor(record, index, step.move.kind);
    const amounts = Object.values((rule?.points && knownMove(context, rule, step)?.amounts) ?? {});
    const words = amounts.length > 0 && lineOf(context, step);
    return words ? [{ kind: amounts.some((amount) => amount < 0) ? "cost" : "gain", words }] : [];
  });
}

/** The conditions that landed by themselves. Any other has a row of its own, which says what became of it. */
function landedLines(context: ViewerContext, told: KnownLanding[]): AftermathLine[] {
  if (predatesConsequences(context.record)) return [];
  return offersOf(context).flatMap((offer) => {
    const landing = knownLanding(context, offer);
    if (!landing || told.some(({ seat, slot }) => seat === landing.seat && slot === landing.slot)) return [];
    const [progress] = keptFrom(context, offer).length ? [] : landingsOf(context, offer);
    return progress === "landed" || progress === "coming" ? landingLine(landing) : [];
  });
}

/** A sentence's `own` lines, with the points and the conditions that it has not `told`. `contexts` are its seats. */
export function aftermathOf(contexts: ViewerContext[], own: AftermathLine[], told: KnownLanding[]): AftermathLine[] {
  const points = contexts.flatMap(pointLines);
  // A payment replaced the dice, so it and the points before it are told ahead of what the new dice did.
  const past = points.map(({ kind }) => kind).lastIndexOf("cost") + 1;
  const landed = contexts.flatMap((context) => landedLines(context, told));
  return [...points.slice(0, past), ...own, ...landed, ...points.slice(past)];
}
