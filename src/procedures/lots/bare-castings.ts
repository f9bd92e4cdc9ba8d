/** Castings with no attribute behind them. */
import type { Command } from "../../engine/text/command.ts";
import { request, usualActors } from "../../session/posting/request.ts";
import { roll } from "../../session/posting/roll.ts";
import { attemptAsGM, orderFor } from "../../ui/dialogs/launch.ts";
import { launchFor, requestFor } from "../../ui/links/orders.ts";

export function askNoReason(whom = usualActors): Promise<unknown> {
  return attemptAsGM(() => request({ procedure: "lots", actors: whom(), attributes: [], difficulty: null }));
}

export function castInSecret({ traceless = false, note = "" } = {}): Promise<unknown> {
  const casting = { procedure: "lots", actor: null, attribute: null, against: null, choices: {} };
  return attemptAsGM(() => roll({ ...casting, visibility: "gm", traceless, note }));
}

export function followLots(command: Command): Promise<unknown> | undefined {
  const { names, secret, note, choices } = command;
  if (secret) return castInSecret({ ...choices, note });
  if (names.length > 0) return undefined;
  return game.user.isGM ? request(requestFor(command)) : roll(orderFor(launchFor(command)));
}
