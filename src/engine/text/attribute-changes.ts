/** How one actor differs from a list. It is worked out from the two as they stand, so an interrupted save can be resumed. */
import { isAscending, isSameName, type ListedAttribute, type ListEdit } from "./attribute-list.ts";
import { claimsOn, type Identified, pairUp } from "./attribute-pairs.ts";
import { nameKey } from "./typed.ts";

/** One of an actor's attributes. */
export interface HeldAttribute extends Identified {
  id: string;
  /** Plain text. */
  description: string;
  attacks: boolean;
}

export interface HeldEffect {
  id: string;
  name: string;
  /** The name of the attribute that it is rolled with. */
  attribute: string;
  /** The id of the entry that it stands for, if that name has since passed to another. */
  listed?: string | undefined;
}

export interface Holdings {
  /** In the order of the sheet. */
  attributes: HeldAttribute[];
  effects: HeldEffect[];
}

/** `isNew` if this edit caused it. Otherwise an earlier save missed it, or the actor was imported since. */
export type AttributeChange = { isNew: boolean; effects: HeldEffect[] } & (
  | { kind: "add" | "repoint"; listed: ListedAttribute; held?: undefined }
  | { kind: "describe" | "attacks" | "remove"; listed: ListedAttribute; held: HeldAttribute }
  // `held` is left out if only Effects have the old name.
  | { kind: "rename"; listed: ListedAttribute; held?: HeldAttribute; from: string }
  | { kind: "order"; listed?: ListedAttribute; held: HeldAttribute }
);

function changesToEntry(
  { now: listed, was }: ListEdit["entries"][number],
  held: HeldAttribute | undefined,
  effects: HeldEffect[],
): AttributeChange[] {
  const changes: AttributeChange[] = [];
  const isNew = (field: "name" | "description" | "attacks"): boolean => listed[field] !== was?.[field];
  const isOld = (name: string): boolean =>
    name !== listed.name && (name === was?.name || !isSameName(name, listed.name));
  const from = [held?.name, ...effects.map(({ attribute }) => attribute)].find((name) => name && isOld(name));
  if (from)
    changes.push({ kind: "rename", listed, from, effects, isNew: isNew("name"), ...(held?.name === from && { held }) });
  if (!held) return [...changes, { kind: "add", listed, effects: [], isNew: !was }];
  // A description in a player's own words stays.
  const isStock = !held.description || listed.formerDescriptions.includes(held.description);
  if (isStock && held.description !== listed.description)
    changes.push({ kind: "describe", listed, held, effects: [], isNew: isNew("description") });
  if (held.attacks !== listed.attacks)
    changes.push({ kind: "attacks", listed, held, effects: [], isNew: listed.attacks !== (was?.attacks ?? false) });
  return changes;
}

function changesToOrder(
  edit: ListEdit,
  held: HeldAttribute[],
  pairs: Map<HeldAttribute, ListedAttribute>,
): AttributeChange[] {
  const list = edit.entries.map(({ now }) => now);
  const placed = held.map((one) => ({ held: one, listed: list.find((listed) => listed === pairs.get(one)) }));
  const onSheet = placed.flatMap(({ listed }) => listed ?? []);
  const fresh = edit.entries.flatMap(({ now, was }) => (was ? [] : now));
  // Additions go at the end, unless the sheet is put in order.
  const after = [...new Set([...onSheet, ...fresh])];
  if (isAscending(after.map((listed) => list.indexOf(listed)))) return [];
  const isNew = edit.reordered || fresh.some((listed) => onSheet.includes(listed));
  return placed.map((one) => ({ kind: "order", effects: [], isNew, ...one }));
}

/** Returns what compares an actor with this edit. No change touches a rating. */
export function comparisonWith(edit: ListEdit): (holdings: Holdings) => AttributeChange[] {
  const claims = claimsOn(edit);
  return ({ attributes, effects }) => {
    const pairs = pairUp(claims, attributes);
    const heldAs = new Map([...pairs].map(([held, listed]) => [listed, held]));
    const usedBy = effects.map(({ attribute, listed }) => {
      if (listed) return claims.find(([, { id }]) => id === listed)?.[1];
      const key = nameKey(attribute);
      const held = attributes.find(({ name }) => nameKey(name) === key);
      return held ? pairs.get(held) : claims.find(([claimed]) => claimed === key)?.[1];
    });
    const using = (listed: ListedAttribute): HeldEffect[] => effects.filter((_, index) => usedBy[index] === listed);
    const removals = [...edit.removed, ...edit.removedEarlier].flatMap((listed): AttributeChange[] => {
      const [held, isNew] = [heldAs.get(listed), edit.removed.includes(listed)];
      return [
        ...(held ? [{ kind: "remove" as const, listed, held, effects: [], isNew }] : []),
        ...(using(listed).length ? [{ kind: "repoint" as const, listed, effects: using(listed), isNew }] : []),
      ];
    });
    return [
      ...edit.entries.flatMap((entry) => changesToEntry(entry, heldAs.get(entry.now), using(entry.now))),
      ...changesToOrder(edit, attributes, pairs),
      ...removals,
    ];
  };
}

/** Leaves out each rename or addition that would give the actor two attributes of one name. */
export function withoutTwins(held: HeldAttribute[], changes: AttributeChange[]): AttributeChange[] {
  const givesUpName = (one: HeldAttribute): boolean =>
    changes.some((change) => change.held === one && (change.kind === "rename" || change.kind === "remove"));
  const kept = held.filter((one) => !givesUpName(one));
  const takesName = ({ kind, held: one }: AttributeChange): boolean => kind === "add" || (kind === "rename" && !!one);
  const clear = changes.filter(
    (change) => !takesName(change) || !kept.some(({ name }) => isSameName(name, change.listed!.name)),
  );
  // A rename that is left out keeps its old name in use.
  return clear.length === changes.length ? changes : withoutTwins(held, clear);
}

/**
 * The changes that must be written to an unlinked token, since its `own` items no longer follow its actor's. If a name
 * passes from one attribute to another, the token gets every rename, so that it cannot end with half of a swap.
 */
export function tokenShare(changes: AttributeChange[], own: string[], list: ListedAttribute[]): AttributeChange[] {
  const share = changes.flatMap((change): AttributeChange[] => {
    const held = change.held && own.includes(change.held.id) ? change.held : undefined;
    if (held && change.kind !== "rename") return [change];
    const effects = change.effects.filter(({ id }) => own.includes(id));
    if (change.kind === "repoint") return effects.length ? [{ ...change, effects }] : [];
    if (change.kind !== "rename") return [];
    return held || effects.length ? [{ ...change, held, effects }] : [];
  });
  const renames = changes.filter((change) => change.kind === "rename");
  const passesOn = renames.some(({ from, listed }) =>
    list.some((other) => other !== listed && isSameName(other.name, from)),
  );
  const others = share.filter(({ kind }) => kind !== "rename");
  return passesOn && others.length < share.length ? [...renames, ...others] : share;
}
