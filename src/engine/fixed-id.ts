import fnv1a from "@sindresorhus/fnv1a";

/**
 * A document id that is the same on every client, so that making something twice makes it once.
 * Worlds store these, so the result must never change.
 */
export function fixedId(...parts: unknown[]): string {
  return fnv1a(JSON.stringify(parts), { size: 64 }).toString(16).padStart(16, "0");
}
