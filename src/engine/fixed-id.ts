import { hash } from "ohash";

/** A document id that is the same on every client, so that making something twice makes it once. */
export function fixedId(...parts: unknown[]): string {
  return hash(parts)
    .replaceAll(/[^a-z\d]/gi, "")
    .slice(0, 16);
}
