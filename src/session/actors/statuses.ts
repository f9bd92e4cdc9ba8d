/** Keeps an actor's four states and their status effects in step. Whoever changes one side writes the other. */
import { createQueue } from "../../host/queue.ts";
import { despiteRaces } from "../../host/races.ts";
import { STATES } from "../../models/actor-models.ts";
import { optionsOf, withOptions } from "../../models/flags.ts";
import { hasState, type State, statesShownBy, STATUS_WITHOUT } from "../../models/states.ts";
import { placedTokens } from "./names.ts";

/** Marks a write that only follows the other side, so that it is not followed in turn. */
const FOLLOWING = withOptions({ fourfoldFollowing: true });

/** Each write reads the actor as the one before it left it, so quick toggles end as the last one did. */
const afterLastWrite = createQueue();

function disagreeing(actor: Actor.Implementation, states: readonly State[] = STATES): State[] {
  return states.filter((state) => hasState(actor, state) === actor.statuses.has(STATUS_WITHOUT[state]));
}

/** The effects that an actor should have for the states that it lacks, and has not. */
export async function missingStatuses(
  actor: Actor.Implementation,
  states: readonly State[] = STATES,
): Promise<ActiveEffect.Source[]> {
  const lacked = disagreeing(actor, states).filter((state) => !hasState(actor, state));
  const effects = lacked.map((state) => ActiveEffect.implementation.fromStatusEffect(STATUS_WITHOUT[state]));
  return (await Promise.all(effects)).map((effect) => effect.toObject());
}

async function writeStatuses(actor: Actor.Implementation, states: readonly State[]): Promise<void> {
  const wrong = disagreeing(actor, states);
  const missing = await missingStatuses(actor, wrong);
  // One that is switched off goes too, since it holds the id. One with other statuses is not ours to remove.
  const stale = actor.effects
    .filter((effect) => effect.statuses.size === 1 && statesShownBy(effect).some((state) => wrong.includes(state)))
    .map(({ id }) => id!);
  if (stale.length) await despiteRaces(() => actor.deleteEmbeddedDocuments("ActiveEffect", stale, { ...FOLLOWING }));
  if (missing.length)
    await despiteRaces(() => actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true, ...FOLLOWING }));
}

/** An unlinked token inherits its actor's effects, but may have states of its own. */
export function showStates(actor: Actor.Implementation, states: readonly State[] = STATES): Promise<unknown> {
  return afterLastWrite(async () => {
    await writeStatuses(actor, states);
    for (const token of placedTokens(actor)) {
      if (token.actor && token.actor !== actor) await writeStatuses(token.actor, states);
    }
  });
}

function followStatuses(effect: ActiveEffect.Implementation, states: readonly State[]): Promise<unknown> {
  return afterLastWrite(async () => {
    const actor = effect.target as Actor.Implementation | null;
    if (actor?.documentName !== "Actor") return;
    const changes = disagreeing(actor, states).map((state) => [state, !hasState(actor, state)] as const);
    if (changes.length) await actor.update({ system: Object.fromEntries(changes) }, { ...FOLLOWING });
  });
}

function isOursToFollow(options: object, userId: string): boolean {
  return userId === game.userId && !optionsOf(options).fourfoldFollowing;
}

export function watchStatuses(): void {
  Hooks.on("updateActor", (actor, changed, options, userId) => {
    const states = STATES.filter((state) => foundry.utils.hasProperty(changed, `system.${state}`));
    if (states.length && isOursToFollow(options, userId)) void showStates(actor, states);
  });
  const onAddedOrRemoved = (effect: ActiveEffect.Implementation, options: object, userId: string): void => {
    if (isOursToFollow(options, userId)) void followStatuses(effect, statesShownBy(effect));
  };
  Hooks.on("createActiveEffect", onAddedOrRemoved);
  Hooks.on("deleteActiveEffect", onAddedOrRemoved);
  Hooks.on("updateActiveEffect", (effect, changed, options, userId) => {
    // The statuses that it had before are not known.
    if (isOursToFollow(options, userId)) void followStatuses(effect, changed.statuses ? STATES : statesShownBy(effect));
  });
}
