import { flagsOf } from "../../models/flags.ts";
import { isCharacter } from "../../models/items.ts";
import { actorByUuid } from "./actors.ts";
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

/** In format 2, a keeper who could not write a line in a chronicle left it on their own user. */
export async function deliverWaitingLines(): Promise<void> {
  for (const [key, line] of game.users.contents.flatMap((user) => Object.entries(flagsOf(user).chronicle ?? {}))) {
    if (line) await actorByUuid(line[0])?.update({ flags: { fourfold: { chronicle: { [key]: line[1] } } } });
  }
}
