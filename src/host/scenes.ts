/** The id that a token's `level` has unless it is told otherwise. */
const FIRST_LEVEL = "defaultLevel0000";

/** The data that gives a new scene its map. On 14 the map belongs to a level of the scene. */
export function sceneMap(name: string, src: string): object {
  const background = { src };
  return game.release.generation < 14 ? { background } : { levels: [{ _id: FIRST_LEVEL, name, background }] };
}
