import type { StoredMove } from "./move.ts";

type KeyedMove = [key: string, move: StoredMove];

/** The moves that follow one another from a seat's start, in that order. */
function chainFrom(moves: KeyedMove[]): KeyedMove[] {
  const children = new Map<string, KeyedMove[]>();
  for (const entry of moves) children.set(entry[1].parent, [...(children.get(entry[1].parent) ?? []), entry]);
  const chain: KeyedMove[] = [];
  let rivals = children.get("");
  while (rivals && chain.length < moves.length) {
    // Two with one parent were written by two keepers at once. The first stored won, and only it can have a child.
    const winner = rivals.find(([key]) => children.has(key)) ?? rivals[0]!;
    chain.push(winner);
    rivals = children.get(winner[0]);
  }
  return chain;
}

/** The moves that count, oldest first. Each follows its parent, whatever has become of the order of the keys. */
export function movesInOrder(stored: Map<string, StoredMove>): KeyedMove[] {
  const all = [...stored];
  const positions = new Map(all.map(([key], position) => [key, position]));
  const seats = new Set(all.map(([, move]) => move.seat));
  const ranked = [...seats].flatMap((seat) => {
    let order = -Infinity;
    let position = -1;
    return chainFrom(all.filter(([, move]) => move.seat === seat)).map((entry) => {
      // A child never sorts before its parent.
      order = Math.max(order, entry[1].order);
      position = Math.max(position, positions.get(entry[0])!);
      return { entry, order, position };
    });
  });
  return ranked.sort((a, b) => a.order - b.order || a.position - b.position).map(({ entry }) => entry);
}
