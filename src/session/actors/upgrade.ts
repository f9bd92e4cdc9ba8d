import { isCharacter } from "../../models/items.ts";
import { showStates } from "./statuses.ts";

/**
 * Format 1 had no status icons, and its characters' tokens had no sight. A token that is already placed is left as it
 * is, since sight would show its player a map that the GM may have meant to keep dark.
 */
export async function upgradeActors(): Promise<void> {
  const sightless = game.actors.filter((actor) => isCharacter(actor) && !actor.prototypeToken.sight.enabled);
  await Actor.implementation.updateDocuments(
    sightless.map(({ id }) => ({ _id: id, prototypeToken: { sight: { enabled: true } } })),
  );
  for (const actor of game.actors) await showStates(actor);
}
