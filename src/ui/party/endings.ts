/** Ending a fight, and resting. Each offers a list of what to clear. */
import { attempt, inform, t } from "../../host/text.ts";
import type { State } from "../../models/states.ts";
import { presentAt, presentOn } from "../../session/actors/combats.ts";
import { hasAnyToClear, offerClearUp } from "../conditions/clear-up.ts";
import { runningCombat } from "./rounds.ts";

type Character = Actor.OfType<"character">;

/** The combats whose list has been answered, which their deletion must not offer again. */
const clearedUp = new WeakSet<Combat.Implementation>();

export function endFight(from: Element): Promise<void> {
  const combat = runningCombat();
  const end = async (): Promise<void> => {
    if (!combat || !game.combats.has(combat.id!)) return;
    clearedUp.add(combat);
    await combat.delete();
  };
  return offerClearUp(combat ? presentAt(combat) : presentOn(game.scenes.current), "fight", end, from);
}

/** One write, whatever the size of the party. */
export async function restoreState(members: Character[], state: State): Promise<void> {
  const updates = members
    .filter(({ id, system }) => game.actors.has(id!) && !system[state])
    .map(({ id }) => ({ _id: id, system: { [state]: true } }));
  if (updates.length) await Actor.implementation.updateDocuments(updates);
}

export async function rest(members: Character[], from: Element): Promise<void> {
  const wake = (): Promise<void> => restoreState(members, "rested");
  if (hasAnyToClear(members)) return offerClearUp(members, "rest", wake, from);
  await wake();
  inform(t("party.rested"));
}

/** A fight that is ended in Foundry's own tracker gets the list too. */
export function watchEndings(): void {
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId !== game.userId || !game.user.isGM || !combat.round || clearedUp.has(combat)) return;
    const actors = presentAt(combat);
    if (hasAnyToClear(actors)) void attempt(() => offerClearUp(actors, "fight"));
  });
}
