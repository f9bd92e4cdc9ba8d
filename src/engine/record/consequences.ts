import { chronicleConsequences } from "./chronicle.ts";
import { conditionConsequences } from "./conditions.ts";
import type { Consequence } from "./consequence.ts";
import { seatContexts } from "./context.ts";
import type { RecordState } from "./rules.ts";

/** All that a record does outside itself, as it stands. `hidden` is whether it is kept from any user. */
export function consequencesOf(record: RecordState, hidden: boolean): Consequence[] {
  const isOpen = record.rulings.state.revealed === "all";
  const audience: Consequence = { type: "audience", seat: 0, slot: 0, target: "", data: {} };
  const ofSeats = seatContexts(record).flatMap((context) => [
    ...conditionConsequences(context, hidden && !isOpen),
    ...chronicleConsequences(context),
    ...(record.rules.consequences?.(context) ?? []),
  ]);
  return isOpen ? [audience, ...ofSeats] : ofSeats;
}

export interface ConsequenceChanges {
  apply: Consequence[];
  takeBack: Consequence[];
}

function byIdentity(consequences: Consequence[]): Map<string, Consequence> {
  return new Map(consequences.map((one) => [JSON.stringify([one.type, one.seat, one.slot, one.target]), one]));
}

/** Only the difference is written, so what a user has since changed by hand is left alone by an unrelated move. */
export function changesBetween(before: Consequence[], after: Consequence[]): ConsequenceChanges {
  const [was, is] = [byIdentity(before), byIdentity(after)];
  const apply = [...is].filter(([identity, one]) => {
    const earlier = was.get(identity);
    return !one.held && (!earlier || earlier.held || JSON.stringify(earlier.data) !== JSON.stringify(one.data));
  });
  // One that is held may have landed before its card was made private, so it too is taken back when it goes.
  const takeBack = [...was].filter(([identity, one]) => !is.has(identity) || (is.get(identity)?.held && !one.held));
  return { apply: apply.map(([, one]) => one), takeBack: takeBack.map(([, one]) => one) };
}

/** A document id that is the same on every client, so that writing a consequence twice writes it once. */
export function consequenceId(recordId: string, { seat, slot }: Pick<Consequence, "seat" | "slot">): string {
  return recordId.slice(0, 10) + seat.toString(36).padStart(2, "0") + slot.toString(36).padStart(4, "0");
}

/** A card whose moves are all of format 1 has written no condition or line, and owes none. */
export function predatesConsequences({ stored }: RecordState): boolean {
  return [...stored.values()].every(({ order }) => order < 0);
}
