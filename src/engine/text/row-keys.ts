export interface KeyedRow {
  key: string;
  name: string;
  /** All that it holds, its name included. */
  content: string;
}

type Row = Omit<KeyedRow, "key">;

/**
 * A stored list has no ids, so one window tells its rows apart by what they hold: each row of `rows` gets the key that it
 * had `before`, or a new one. Where twins make that a guess, the row that is `inUse` is taken to be the one that stayed.
 */
export function carryKeys(before: KeyedRow[], rows: Row[], newKey: () => string, inUse?: string): KeyedRow[] {
  const free = new Set(before);
  const found: (KeyedRow | undefined)[] = rows.map(() => undefined);
  const likenesses: ((old: KeyedRow, row: Row, index: number) => boolean)[] = [
    (old, row, index) => old === before[index] && old.content === row.content && rows.length >= before.length,
    (old, row) => old.content === row.content,
    (old, row) => old.name === row.name,
    () => true,
  ];
  for (const isLike of likenesses) {
    rows.forEach((row, index) => {
      if (found[index]) return;
      const old = [...free].find((one) => isLike(one, row, index));
      if (old) free.delete(old);
      found[index] = old;
    });
  }
  const lost = [...free].find(({ key }) => key === inUse);
  const twin = rows.findLastIndex(({ content }) => content === lost?.content);
  if (twin >= 0) found[twin] = lost;
  return rows.map((row, index) => ({ ...row, key: found[index]?.key ?? newKey() }));
}
