import { consequencesOf } from "../../engine/record/consequences.ts";
import type { StoredMove } from "../../engine/record/move.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import type { RecordDocument } from "../../models/records.ts";
import { writeConsequences } from "../consequences/consequences.ts";
import { wroteFirst } from "./first-write.ts";

/**
 * Stores a move that its keeper has accepted, and then what it does outside its record. `record` is the state that it
 * was judged against. Two tabs of one keeper may both store it; the one whose write came first does the rest.
 */
export async function writeMove(
  document: RecordDocument,
  record: RecordState,
  key: string,
  move: StoredMove,
): Promise<void> {
  const before = consequencesOf(record, document.system.isHidden);
  const updated = await wroteFirst(document, key, { system: { moves: { [key]: move } } });
  if (updated) writeConsequences(updated, before);
}
