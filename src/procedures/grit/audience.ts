import type { Visibility } from "../../host/visibility.ts";
import { readsMessage } from "../../models/records.ts";
import { owns } from "../../session/actors/actors.ts";

/** Who may see a trial that has not been revealed. */
export interface TrialAudience {
  actor: Actor.Implementation | null;
  visibility: Visibility;
  /** The id of the user who started it. */
  starter: string | null;
  /** A GM started it, not in answer to a request, so its "Only me" means the GM. */
  startedByGM: boolean;
  /** The id of the card that asked for it; blank for none. */
  request: string;
}

/** Its starter. If they have lost the character, its present owners or else the GMs, so that somebody can see it. */
function selfReaders({ actor, starter, startedByGM }: TrialAudience): User.Implementation[] {
  const gms = game.users.filter((user) => user.isGM);
  const players = startedByGM ? [] : game.users.filter((user) => !user.isGM && owns(user, actor));
  const entitled = players.length ? players : gms;
  const own = entitled.filter(({ id }) => id === starter);
  return own.length ? own : entitled;
}

export function readsTrial(audience: TrialAudience, user: User.Implementation): boolean {
  const { actor, visibility, startedByGM, request } = audience;
  if (visibility === "public") return true;
  if (visibility === "self") return selfReaders(audience).includes(user);
  const asking = game.messages.get(request);
  return user.isGM || (!startedByGM && owns(user, actor)) || (!!asking && readsMessage(asking, user));
}
