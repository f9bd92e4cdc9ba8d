import { t } from "../host/text.ts";
import { FORMAT, newerWorld, setting } from "../models/settings.ts";
import { Problem } from "../play/phrase.ts";

function refuse(permanent: boolean): void {
  ui.notifications.error(t("world.newer", { found: setting("format"), known: FORMAT }), { permanent, console: false });
}

/** False, with a message, in a world from a newer format. */
export function mayWrite(): boolean {
  if (newerWorld()) refuse(false);
  return !newerWorld();
}

export function requireKnownFormat(): void {
  if (newerWorld()) throw new Problem("table.newerWorld");
}

/** Records the format, so that a later release knows what to migrate and an earlier one what to leave alone. */
export async function stampWorld(): Promise<void> {
  if (newerWorld()) refuse(true);
  else if (game.user.isActiveGM && setting("format") < FORMAT) await game.settings.set("fourfold", "format", FORMAT);
}
