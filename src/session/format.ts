import { FORMAT } from "../engine/record/format.ts";
import { Problem } from "../engine/text/phrase.ts";
import { t } from "../host/text.ts";
import { isNewerWorld, SETTINGS } from "../models/settings.ts";
import { storeWorldWords } from "../models/world-words.ts";
import { deliverWaitingLines, upgradeActors } from "./actors/upgrade.ts";

function refuse(permanent: boolean): void {
  ui.notifications.error(t("world.newer", { found: SETTINGS.format.value, known: FORMAT }), {
    permanent,
    console: false,
  });
}

/** False, with a message, in a world from a newer format. */
export function mayWrite(): boolean {
  if (isNewerWorld()) refuse(false);
  return !isNewerWorld();
}

export function requireKnownFormat(): void {
  if (isNewerWorld()) throw new Problem("session.newerWorld");
}

/** Records the format, so that a later release knows what to migrate and an earlier one what to leave alone. */
export async function stampWorld(): Promise<void> {
  if (isNewerWorld()) return refuse(true);
  if (!game.user.isActiveGM) return;
  if (SETTINGS.format.value === 1) await upgradeActors();
  if (SETTINGS.format.value === 2) await deliverWaitingLines();
  if (SETTINGS.format.value !== FORMAT) await SETTINGS.format.set(FORMAT);
  await storeWorldWords();
}
