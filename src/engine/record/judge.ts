/** What a keeper checks before it writes a move. Replay checks none of it again. */
import { LIMITS } from "../limits.ts";
import { chainOf, seatContext, viewerContext } from "./context.ts";
import { inThisFormat } from "./format.ts";
import { CURRENCIES, type Payment } from "./ledger.ts";
import type { Move, StoredMove } from "./move.ts";
import { canMove, dataSchemaOf, ruleFor, undoableBy } from "./rights.ts";
import type { PointChange, RecordState } from "./rules.ts";
import { parseExactly } from "./schemas.ts";
import type { Viewer } from "./viewer.ts";

export const REFUSALS = ["malformed", "late", "full", "forbidden", "unpaid"] as const;
export type Refusal = (typeof REFUSALS)[number];

/** Whether a move is well formed, and legal at this stage for someone with the right to make it. */
export function fitsRules(record: RecordState, move: Move): boolean {
  const rule = ruleFor(record, move.seat, move.kind);
  const data = rule && parseExactly(rule.schema, move.data);
  const context = seatContext(record, move.seat);
  return !!data && rule.open(context) && (rule.allows?.(context, data) ?? true);
}

/** Why this sender may not make this move now, or null if they may. Payment is checked apart. */
export function refusalOf(record: RecordState, move: Move, sender: Viewer): Refusal | null {
  const chain = chainOf(record, move.seat);
  const schema = dataSchemaOf(record, move);
  const data = schema && parseExactly(schema, move.data);
  if (!chain || !data) return "malformed";
  if (chain.head !== move.parent) return "late";
  if (move.kind === "blank") return null;
  if (chain.length >= LIMITS.moves) return "full";
  // The refusal does not say whether the sender, the stage or the data was wrong, since that could give away a secret.
  const context = viewerContext(seatContext(record, move.seat), sender);
  const allowed =
    move.kind === "undo" ? undoableBy(context) : canMove(context, move.kind, data) && fitsRules(record, move);
  return allowed ? null : "forbidden";
}

/** An accepted move as it is written. */
export function storedMoveOf(record: RecordState, move: Move, sender: { id: string; name: string }): StoredMove {
  return inThisFormat({ ...move, by: sender.id, who: sender.name, order: record.stored.size });
}

export function pointChangeOf(record: RecordState, move: Move, by: string): PointChange | null {
  return ruleFor(record, move.seat, move.kind)?.points?.(seatContext(record, move.seat), move.data, by) ?? null;
}

/** Whether a payment was made for this very move. */
export function pays(payment: Payment | undefined, change: PointChange, card: string, move: Move): boolean {
  if (payment?.move.card !== card || payment.move.seat !== move.seat || payment.move.parent !== move.parent)
    return false;
  return CURRENCIES.every((currency) => (payment.amounts[currency] ?? 0) === (change.amounts[currency] ?? 0));
}
