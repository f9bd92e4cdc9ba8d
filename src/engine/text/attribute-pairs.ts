/** Which entry of the world's list each of an actor's attributes stands for, however many saves the actor has missed. */
import { type ListedAttribute, type ListEdit, namesOfListed } from "./attribute-list.ts";
import { nameKey } from "./typed.ts";

export interface Identified {
  name: string;
  /** The id of its entry. If it is blank, the entry is the first that had this name. */
  listed: string;
}

export function listedIdOf({ name, listed }: Identified): string {
  return listed || nameKey(name);
}

/** Each name that may mean an entry, as its `nameKey`, the likeliest first. Names from before the edit lead, so that two can be swapped. */
export function claimsOn({ entries, removed, removedEarlier }: ListEdit): [key: string, listed: ListedAttribute][] {
  const list = entries.map(({ now }) => now);
  const under = (listed: ListedAttribute, names: string[]): [string, ListedAttribute][] =>
    names.map((name) => [nameKey(name), listed]);
  return [
    ...entries.flatMap(({ now, was }) => under(now, was ? [was.name] : [])),
    ...removed.flatMap((listed) => under(listed, [listed.name])),
    ...list.flatMap((listed) => under(listed, [listed.name])),
    ...entries.flatMap(({ now, was }) => under(now, [...now.formerly, ...(was?.formerly ?? [])])),
    ...[...removed, ...removedEarlier].flatMap((listed) => under(listed, namesOfListed(listed))),
  ];
}

/** An attribute that someone has given a name of their own is theirs, and stands for no entry. */
export function pairUp<Held extends Identified>(
  claims: ReturnType<typeof claimsOn>,
  held: Held[],
): Map<Held, ListedAttribute> {
  const known = held
    .map((one) => ({ one, key: nameKey(one.name) }))
    .filter(({ key }) => claims.some(([claimed]) => claimed === key));
  const pairs = new Map<Held, ListedAttribute>();
  const taken = new Set<ListedAttribute>();
  const pairBy = (fits: (candidate: (typeof known)[number], key: string, listed: ListedAttribute) => boolean): void => {
    for (const [key, listed] of claims) {
      const found = known.find((candidate) => !pairs.has(candidate.one) && fits(candidate, key, listed));
      if (!found || taken.has(listed)) continue;
      pairs.set(found.one, listed);
      taken.add(listed);
    }
  };
  pairBy(({ one }, _, { id }) => one.listed === id);
  pairBy(({ one, key }, _, { id }) => !one.listed && key === id);
  pairBy(({ key }, claimed) => key === claimed);
  return pairs;
}
