import { applyChanges, type Data, deepClone } from "./objects.ts";
import { COLLECTIONS, type Source, type Written } from "./protocol.ts";

/** How an unlinked token's actor differs from its base. A changed item or effect is held whole. */
export type Delta = Data & { items?: Source[]; effects?: Source[] };

/** The children of each holder in turn, a later one replacing an earlier with its id. */
function overlay(collection: string, ...holders: Data[]): Source[] {
  const children = holders.flatMap((holder) => (holder[collection] ?? []) as Source[]);
  return [...new Map(children.map((child) => [child._id, child])).values()];
}

function living(collection: string, ...holders: Data[]): Source[] {
  return overlay(collection, ...holders).filter((child) => !child._tombstone);
}

export function withDelta(base: Source, delta: Delta): Source {
  const { items: _items, effects: _effects, ...changes } = delta;
  const actor = deepClone({ ...base, items: living("items", base, delta), effects: living("effects", base, delta) });
  return { ...applyChanges(actor, changes), _id: base._id };
}

/** The children that a write leaves in `holder`, with a tombstone for each that it deletes. */
function writtenChildren(holder: Data, { action, documentName, data }: Written): Data {
  const collection = COLLECTIONS[documentName];
  const children = data.map((change) => {
    const before = overlay(collection, holder).find(({ _id }) => _id === change._id) ?? {};
    return action === "delete" ? { _id: change._id, _tombstone: true } : applyChanges(before, change);
  });
  return { [collection]: children };
}

/** An actor's update may carry `items`, each of which is merged into the one with its id. This spells out the whole list. */
export function withItemsMerged(actor: Data, change: Data): Data {
  if (!Array.isArray(change.items)) return change;
  const items = deepClone(actor.items ?? []) as Source[];
  for (const item of change.items as Source[]) {
    const held = item._id && items.find(({ _id }) => _id === item._id);
    if (held) applyChanges(held, item);
    else items.push(item);
  }
  return { ...change, items };
}

export function writeToDelta(delta: Delta, base: Source, written: Written): void {
  if (written.documentName === "Actor") {
    for (const { items, ...change } of written.data) {
      applyChanges(delta, change);
      if (items) writeToDelta(delta, base, { ...written, documentName: "Item", data: items as Source[] });
    }
    return;
  }
  const actor = withDelta(base, delta);
  const item = overlay("items", actor).find(({ _id }) => written.parentUuid?.endsWith(`.Item.${_id}`));
  if (item) {
    const effects = living("effects", item, writtenChildren(item, written));
    delta.items = overlay("items", delta, { items: [{ ...item, effects }] });
  } else {
    const collection = COLLECTIONS[written.documentName];
    delta[collection] = overlay(collection, delta, writtenChildren(actor, written));
  }
}
