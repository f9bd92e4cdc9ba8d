/** What carrying an edited list to one actor would change. */
import { isAscending, isSameName, type ListedAttribute, type ListEdit } from "./attribute-list.ts";

/** One of an actor's attributes. */
export interface HeldAttribute {
  id: string;
  name: string;
  /** Plain text. */
  description: string;
  attacks: boolean;
}

export type AttributeChange =
  | { kind: "add"; listed: ListedAttribute; held?: undefined; isNew: boolean }
  | { kind: "rename" | "describe" | "attacks" | "remove"; listed: ListedAttribute; held: HeldAttribute }
  | { kind: "order"; listed?: ListedAttribute; held: HeldAttribute };

/** Names as they were saved come first, so that two attributes can trade names. */
function pairUp({ entries, removed }: ListEdit, held: HeldAttribute[]): Map<ListedAttribute, HeldAttribute> {
  const claims: [ListedAttribute, string[]][] = [
    ...entries.map(({ now, was }): [ListedAttribute, string[]] => [now, was ? [was.name] : []]),
    ...removed.map((listed): [ListedAttribute, string[]] => [listed, [listed.name]]),
    ...entries.map(({ now }): [ListedAttribute, string[]] => [now, [now.name]]),
    ...entries.map(({ now, was }): [ListedAttribute, string[]] => [now, was?.formerly ?? []]),
    ...removed.map((listed): [ListedAttribute, string[]] => [listed, listed.formerly]),
  ];
  const pairs = new Map<ListedAttribute, HeldAttribute>();
  const free = new Set(held);
  for (const [listed, names] of claims) {
    const found = names.flatMap((name) => [...free].filter((one) => isSameName(one.name, name)))[0];
    if (!found || pairs.has(listed)) continue;
    pairs.set(listed, found);
    free.delete(found);
  }
  return pairs;
}

function changesToEntry({ now: listed, was }: ListEdit["entries"][number], held?: HeldAttribute): AttributeChange[] {
  if (!held) return [{ kind: "add", listed, isNew: !was }];
  // A description in a player's own words stays.
  const isStock = !held.description || held.description === was?.description;
  const due = {
    rename: held.name !== listed.name && (held.name === was?.name || !isSameName(held.name, listed.name)),
    describe: isStock && held.description !== listed.description,
    attacks: listed.attacks !== (was?.attacks ?? false) && held.attacks !== listed.attacks,
  };
  return (["rename", "describe", "attacks"] as const)
    .filter((kind) => due[kind])
    .map((kind) => ({ kind, listed, held }));
}

/** `held` is in the order of the sheet. No change touches a rating. */
export function changesToHeld(edit: ListEdit, held: HeldAttribute[]): AttributeChange[] {
  const pairs = pairUp(edit, held);
  const list = edit.entries.map(({ now }) => now);
  const placed = held.map((one) => ({ held: one, listed: list.find((listed) => pairs.get(listed) === one) }));
  const fresh = edit.entries.flatMap(({ now, was }) => (was ? [] : now));
  // Additions go at the end, unless the sheet is put in order.
  const onSheet = [...placed.flatMap(({ listed }) => listed ?? []), ...fresh.filter((listed) => !pairs.has(listed))];
  const hasNewOrder = edit.reordered || fresh.some((listed) => pairs.has(listed));
  const isOutOfOrder = hasNewOrder && !isAscending(onSheet.map((listed) => list.indexOf(listed)));
  return [
    ...edit.entries.flatMap((entry) => changesToEntry(entry, pairs.get(entry.now))),
    ...(isOutOfOrder ? placed : []).map((one) => ({ kind: "order" as const, ...one })),
    ...edit.removed.flatMap((listed) => {
      const one = pairs.get(listed);
      return one ? { kind: "remove" as const, listed, held: one } : [];
    }),
  ];
}

/** Leaves out each rename or addition that would give the actor two attributes of one name. */
export function withoutTwins(held: HeldAttribute[], changes: AttributeChange[]): AttributeChange[] {
  const givesUpName = (one: HeldAttribute): boolean =>
    changes.some((change) => change.held === one && (change.kind === "rename" || change.kind === "remove"));
  const kept = held.filter((one) => !givesUpName(one));
  const clear = changes.filter(
    ({ kind, listed }) =>
      (kind !== "add" && kind !== "rename") || !kept.some(({ name }) => isSameName(name, listed.name)),
  );
  // A rename that is left out keeps its old name in use.
  return clear.length === changes.length ? changes : withoutTwins(held, clear);
}
