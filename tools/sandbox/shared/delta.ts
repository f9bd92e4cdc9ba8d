import { applyChanges, type Data, deepClone } from "./objects.ts";
import type { Source, Written } from "./protocol.ts";

/** How an unlinked token's actor differs from its base. A changed item is held whole. */
export type Delta = Data & { items?: Source[] };

function itemsOf(holder: Data): Source[] {
  return (holder.items ?? []) as Source[];
}

export function withDelta(base: Source, delta: Delta): Source {
  const { items: _items, ...changes } = delta;
  const items = new Map([...itemsOf(base), ...itemsOf(delta)].map((item) => [item._id, item]));
  const actor = deepClone({ ...base, items: [...items.values()].filter((item) => !item._tombstone) });
  return { ...applyChanges(actor, changes), _id: base._id };
}

export function writeToDelta(delta: Delta, base: Source, { action, documentName, data }: Written): void {
  for (const change of data) {
    if (documentName === "Actor") {
      applyChanges(delta, change);
      continue;
    }
    const before = itemsOf(withDelta(base, delta)).find((item) => item._id === change._id) ?? {};
    const after = action === "delete" ? { _tombstone: true } : applyChanges(before, change);
    const items = new Map(itemsOf(delta).map((item) => [item._id, item]));
    delta.items = [...items.set(change._id, { ...after, _id: change._id }).values()];
  }
}
