/** Lists, as a story words them. */
import { dequal } from "dequal";
import { type Phrase, phrase, verbatim } from "../../text/phrase.ts";

/** Those that have the same `key`, in the order in which each first comes. */
export function groupsOf<Part>(parts: Part[], key: (part: Part) => unknown): [Part, ...Part[]][] {
  const groups: [Part, ...Part[]][] = [];
  for (const part of parts) {
    const group = groups.find(([first]) => dequal(key(first), key(part)));
    if (group) group.push(part);
    else groups.push([part]);
  }
  return groups;
}

export function onceEach<Part>(parts: Part[]): Part[] {
  return groupsOf(parts, (part) => part).map(([first]) => first);
}

/** "Bryn, Ghoul ×2 and Pell". */
export function allOf(names: string[]): Phrase {
  const counted = groupsOf(names, (name) => name).map((alike) => countOf(alike[0], alike.length));
  return counted.length > 1
    ? phrase("writeUp.and", { some: counted.slice(0, -1), last: counted.at(-1)! })
    : counted[0]!;
}

export function countOf(name: string, count: number): Phrase {
  return count > 1 ? phrase("writeUp.counted", { name, count }) : verbatim(name);
}
