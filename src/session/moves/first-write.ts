import { holdsRecord, type RecordDocument } from "../../models/records.ts";

interface WriteOptions {
  fourfoldWrite?: { subject: string; id: string };
}

/**
 * Updates a record's document, as other tabs may be doing about the same `subject`. Every tab hears of the writes in
 * one order, so just one finds that its own came first. That one is given the updated document, and the others null.
 */
export async function wroteFirst(
  document: RecordDocument,
  subject: string,
  changes: object,
): Promise<RecordDocument | null> {
  const id = foundry.utils.randomID();
  let first: string | undefined;
  let updated = document;
  const hook = `update${document.documentName}` as "updateItem";
  const listener = (changed: unknown, _diff: object, options: object): void => {
    const write = (options as WriteOptions).fourfoldWrite;
    if (!holdsRecord(changed) || changed.uuid !== document.uuid || write?.subject !== subject) return;
    first ??= write.id;
    // An unlinked token's items are made anew on each change.
    updated = changed;
  };
  Hooks.on(hook, listener);
  try {
    await document.update(changes, { fourfoldWrite: { subject, id } } satisfies WriteOptions);
  } finally {
    Hooks.off(hook, listener);
  }
  return first === id ? updated : null;
}
