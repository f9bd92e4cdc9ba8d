import { seatContext } from "../../engine/record/context.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import { documentAt } from "../../host/documents.ts";
import { flagsOf } from "../../models/flags.ts";
import { isItem } from "../../models/items.ts";
import type { ConsequenceHandler } from "../../session/consequences/handler.ts";
import type { Assess } from "./record/types.ts";

function hadExactAnswer({ steps }: RecordState): boolean {
  return [...steps.values()].some(({ move }) => (move.data as Partial<Assess["moves"]["assess"]>).answer === "exact");
}

/** An exact answer tells the owner what their gear is. The gear says which cards did, so a change by hand is left alone. */
export const KNOWN_GEAR_HANDLER: ConsequenceHandler = {
  writes(card, record, [due]) {
    const { details } = seatContext<Assess>(record, 0);
    const gear = documentAt(details.gear);
    if (!(gear instanceof Item) || !isItem(gear, "gear") || due?.inherited) return [];
    // Before format 3 the gear did not say.
    const wasKnown = !due && details.unassessed && !!flagsOf(card).inherited && hadExactAnswer(record);
    const { [card.id]: isMarked = wasKnown, ...others } = flagsOf(gear).knownBy ?? {};
    if (isMarked === !!due) return [];
    const unassessed = !due && !Object.values(others).includes(true);
    const changes = { system: { unassessed }, flags: { fourfold: { knownBy: { [card.id]: !!due } } } };
    return [{ allowed: gear.isOwner, run: (options) => gear.update(changes, options) }];
  },
};
