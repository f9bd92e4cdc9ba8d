/** Castings with no attribute behind them. */
import type { Command } from "../../engine/text/command.ts";
import { chatVisibility } from "../../host/visibility.ts";
import { requireOwnActor } from "../../session/actors.ts";
import { request } from "../../session/request.ts";
import { roll } from "../../session/roll.ts";
import { attemptAsGM } from "../../ui/dialogs/launch.ts";
import { usualActors } from "../../ui/dialogs/request.ts";

const BARE = { procedure: "lots", attribute: null, against: null };

export function askNoReason(whom = usualActors): Promise<unknown> {
  return attemptAsGM(() => request({ procedure: "lots", actors: whom(), attribute: null, difficulty: null }));
}

export function castInSecret({ traceless = false, note = "" } = {}): Promise<unknown> {
  return attemptAsGM(() => roll({ ...BARE, choices: {}, actor: null, visibility: "gm", traceless, note }));
}

export function followLots({ name, secret }: Command): Promise<unknown> | undefined {
  if (secret) return castInSecret();
  if (name) return undefined;
  return game.user.isGM
    ? askNoReason()
    : roll({ ...BARE, choices: {}, actor: requireOwnActor(), visibility: chatVisibility() });
}
