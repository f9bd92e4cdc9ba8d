import { consequencesOf } from "../engine/record/consequences.ts";
import type { StoredMove } from "../engine/record/move.ts";
import type { RecordState } from "../engine/record/rules.ts";
import { holdsRecord, type RecordDocument } from "../models/records.ts";
import { writeConsequences } from "./consequences.ts";

interface WriteOptions {
  fourfoldWrite?: string;
}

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
  const own = foundry.utils.randomID();
  let first: string | undefined;
  let updated = document;
  const hook = `update${document.documentName}` as "updateItem";
  const listener = (changed: unknown, _diff: object, options: object): void => {
    if (!holdsRecord(changed) || changed.uuid !== document.uuid || !Object.hasOwn(changed.system.moves, key)) return;
    first ??= (options as WriteOptions).fourfoldWrite;
    // An unlinked token's items are made anew on each change.
    updated = changed;
  };
  Hooks.on(hook, listener);
  try {
    await document.update({ system: { moves: { [key]: move } } }, { fourfoldWrite: own } satisfies WriteOptions);
  } finally {
    Hooks.off(hook, listener);
  }
  if (first === own) writeConsequences(updated, before);
}
