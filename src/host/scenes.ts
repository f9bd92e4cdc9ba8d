type Placed = TokenDocument.Implementation;

export function allTokens(): Placed[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.contents);
}

/** The ids of the items or effects that an unlinked token has changed or added. It has the others from its actor. */
export function ownIds(token: Placed, collection: "items" | "effects"): string[] {
  const delta = token._source.delta as Partial<Record<typeof collection, { _id: string }[]>> | null;
  return token.actorLink ? [] : (delta?.[collection] ?? []).map(({ _id }) => _id);
}

/** Leaves out tokens with none of their own, since Foundry builds an actor for each unlinked token that is asked for one. */
export function tokenActorsWithOwn(collection: "items" | "effects"): Actor.Implementation[] {
  return allTokens().flatMap((token) => (ownIds(token, collection).length ? (token.actor ?? []) : []));
}

/** The id that a token's `level` has unless it is told otherwise. */
const FIRST_LEVEL = "defaultLevel0000";

/** The data that gives a new scene its map. On 14 the map belongs to a level of the scene. */
export function sceneMap(name: string, src: string): object {
  const background = { src };
  return game.release.generation < 14 ? { background } : { levels: [{ _id: FIRST_LEVEL, name, background }] };
}
