import { chainOf } from "../engine/record/context.ts";
import type { Move, StoredMove } from "../engine/record/move.ts";
import type { RecordState, RulingTypes } from "../engine/record/rules.ts";
import { type Card, isCard, type RecordDocument } from "../models/records.ts";

function revealsAll({ kind, data }: Move): boolean {
  return kind === "reveal" && (data as RulingTypes["moves"]["reveal"]).what === "all";
}

/** Revealing everything opens the message to the whole table, and undoing that gives it back to its readers. */
function audienceAfter({ whisper, blind, flags }: Card, record: RecordState, move: Move): object | undefined {
  if (revealsAll(move)) return { whisper: [], blind: false, flags: { fourfold: { audience: { whisper, blind } } } };
  const undone = move.kind === "undo" && chainOf(record, move.seat)?.standing.at(-1);
  return undone && revealsAll(undone.move)
    ? (flags as { fourfold?: { audience?: object } }).fourfold?.audience
    : undefined;
}

/** Stores a move that its keeper has accepted. `record` is the state that it was judged against. */
export async function writeMove(
  document: RecordDocument,
  record: RecordState,
  key: string,
  move: StoredMove,
): Promise<void> {
  await document.update({
    system: { moves: { [key]: move } },
    ...(isCard(document) && audienceAfter(document, record, move)),
  });
}
