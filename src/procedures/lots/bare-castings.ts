/** Castings with no attribute behind them. */
import type { Command } from "../../engine/text/command.ts";
import { chatVisibility } from "../../host/visibility.ts";
import { request } from "../../session/posting/request.ts";
import { roll } from "../../session/posting/roll.ts";
import { attemptAsGM } from "../../ui/dialogs/launch.ts";
import { usualActors } from "../../ui/dialogs/request.ts";
import { launchFor, requestFor } from "../../ui/links/orders.ts";

const BARE = { procedure: "lots", attribute: null, against: null };

export function askNoReason(whom = usualActors): Promise<unknown> {
  return attemptAsGM(() => request({ procedure: "lots", actors: whom(), attribute: null, difficulty: null }));
}

export function castInSecret({ traceless = false, note = "" } = {}): Promise<unknown> {
  return attemptAsGM(() => roll({ ...BARE, choices: {}, actor: null, visibility: "gm", traceless, note }));
}

export function followLots(command: Command): Promise<unknown> | undefined {
  const { name, secret, note, choices } = command;
  if (secret) return castInSecret({ ...choices, note });
  if (name) return undefined;
  if (game.user.isGM) return request({ ...requestFor(command), actors: usualActors() });
  const { actor, circumstances, stakes } = launchFor(command);
  return roll({ ...BARE, choices: {}, actor, circumstances, stakes, visibility: chatVisibility() });
}
