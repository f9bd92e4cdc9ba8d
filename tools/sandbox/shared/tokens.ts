import type { Data } from "./objects.ts";

/** The name of a token placed from a prototype: with `appendNumber`, the lowest number that is free in the scene. */
export function tokenName({ name, appendNumber, actorLink }: Data, taken: unknown[]): string {
  if (!appendNumber || actorLink) return String(name);
  let number = 1;
  while (taken.includes(`${String(name)} (${number})`)) number++;
  return `${String(name)} (${number})`;
}
