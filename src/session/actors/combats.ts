/** Who is in which of Foundry's combats. Nobody need be in the tracker: none of the games has a turn order. */
import { allTokens } from "../../host/scenes.ts";
import { characters } from "./actors.ts";

type AnyActor = Actor.Implementation;

export function startedCombats(): Combat.Implementation[] {
  return game.combats.filter(({ started }) => started);
}

/** Those with a token on it, and the characters who have none anywhere, as at a table that uses no maps. */
export function presentOn(scene: Scene.Implementation | null | undefined): AnyActor[] {
  const placed = scene?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  const withTokens = new Set(allTokens().map(({ actorId }) => actorId));
  const unplaced = characters().filter(({ id, system }) => !system.retired && !withTokens.has(id));
  return [...new Set<AnyActor>([...placed, ...unplaced])];
}

function inTracker(combat: Combat.Implementation): AnyActor[] {
  return combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
}

/** Everyone for whom its rounds pass. One that is tied to no scene is where the players are. */
export function presentAt(combat: Combat.Implementation): AnyActor[] {
  return [...new Set([...inTracker(combat), ...presentOn(combat.scene ?? game.scenes.active)])];
}

/** If anyone is in the tracker, the others only look on. */
export function fightersIn(combat: Combat.Implementation): AnyActor[] {
  return combat.combatants.size ? inTracker(combat) : presentAt(combat);
}
