/** Who is in which of Foundry's combats. Nobody need be in the tracker: none of the games has a turn order. */
import { characters } from "./actors.ts";

type AnyActor = Actor.Implementation;

export function startedCombats(): Combat.Implementation[] {
  return game.combats.filter(({ started }) => started);
}

/** One that is tied to no scene is where the players are. */
function sceneOf(combat: Combat.Implementation): Scene.Implementation | null | undefined {
  return combat.scene ?? game.scenes.active;
}

function hasNoToken({ id }: AnyActor): boolean {
  return !game.scenes.some(({ tokens }) => tokens.some(({ actorId }) => actorId === id));
}

/** Those with a token on it, and the characters who have none anywhere, as at a table that uses no maps. */
export function presentOn(scene: Scene.Implementation | null | undefined): AnyActor[] {
  const placed = scene?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  const unplaced = characters().filter((actor) => !actor.system.retired && hasNoToken(actor));
  return [...new Set<AnyActor>([...placed, ...unplaced])];
}

function inTracker(combat: Combat.Implementation): AnyActor[] {
  return combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
}

/** Everyone for whom its rounds pass. */
export function presentAt(combat: Combat.Implementation): AnyActor[] {
  return [...new Set([...inTracker(combat), ...presentOn(sceneOf(combat))])];
}

/** If anyone is in the tracker, the others only look on. */
export function fightersIn(combat: Combat.Implementation): AnyActor[] {
  return combat.combatants.size ? inTracker(combat) : presentAt(combat);
}
