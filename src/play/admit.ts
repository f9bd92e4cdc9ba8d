import type { Viewer } from "./concealment.ts";
import { CURRENCIES, type Payment } from "./ledger.ts";
import { LIMITS } from "./limits.ts";
import { chainOf, glanceAt, placeOf } from "./place.ts";
import type { Stake, State } from "./procedure.ts";
import type { Move } from "./record.ts";
import { isWellFormed, tryMove, undoable } from "./replay.ts";
import { can, mayUndo, ruleFor } from "./rights.ts";

export const REFUSALS = ["malformed", "late", "full", "forbidden", "unpaid"] as const;
export type Refusal = (typeof REFUSALS)[number];

/** Why this sender may not make this move now, or null if they may. Payment is checked apart. */
export function refusalOf(state: State, move: Move, sender: Viewer): Refusal | null {
  const chain = chainOf(state, move.seat);
  if (!chain || !isWellFormed(state, move)) return "malformed";
  if (chain.head !== move.parent) return "late";
  if (move.kind === "blank") return null;
  if (chain.length >= LIMITS.moves) return "full";
  const glance = glanceAt(placeOf(state, move.seat), sender);
  const rule = ruleFor(state, move.seat, move.kind);
  const last = rule ? null : undoable(state, move.seat);
  // One answer for the wrong person, the wrong time and the wrong particulars: the difference could be a secret.
  const allowed = rule
    ? can(glance, move.kind, move.data) && tryMove(glance, rule, move.data, "") !== null
    : last && mayUndo(glance, last);
  return allowed ? null : "forbidden";
}

export function stakeOf(state: State, move: Move, by: string): Stake | null {
  return ruleFor(state, move.seat, move.kind)?.stake?.(placeOf(state, move.seat), move.data, by) ?? null;
}

/** Whether a payment was made for this very move. */
export function pays(payment: Payment | undefined, stake: Stake, card: string, move: Move): boolean {
  if (payment?.move.card !== card || payment.move.seat !== move.seat || payment.move.parent !== move.parent)
    return false;
  return CURRENCIES.every((currency) => (payment.amounts[currency] ?? 0) === (stake.amounts[currency] ?? 0));
}
