let lastEdit: Promise<unknown> = Promise.resolve();

/** Foundry replaces a list whole, so each edit must start from what the one before it left. */
export function inTurn<Result>(edit: () => Promise<Result>): Promise<Result> {
  const result = lastEdit.then(edit);
  // The caller is given the failure; the next edit only waits for it.
  lastEdit = result.catch(() => undefined);
  return result;
}
