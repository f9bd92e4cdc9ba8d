import { movesInOrder } from "./move-order.ts";
import type { StoredMove } from "./move.ts";

/** Whether a stored move counts and has not been undone. Only parents and kinds say that, so it takes no replay. */
export function isStandingIn(moves: Record<string, object>, key: string): boolean {
  const stored = moves as Record<string, StoredMove | null>;
  const seat = stored[key]?.seat;
  if (seat === undefined) return false;
  const sameSeat = Object.entries(stored).filter((entry): entry is [string, StoredMove] => entry[1]?.seat === seat);
  const standing: string[] = [];
  for (const [one, { kind }] of movesInOrder(new Map(sameSeat))) {
    if (kind === "undo") standing.pop();
    else if (kind !== "blank") standing.push(one);
  }
  return standing.includes(key);
}
