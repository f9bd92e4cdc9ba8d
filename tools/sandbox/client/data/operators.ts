import { type Data, isPlainObject } from "../../shared/objects.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(this: void, value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Turns generation 14's operators into the key prefixes of 13, which the sandbox uses inside and 14 deprecates. */
export function operatorsToKeys(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (/^[-=]=/.test(key)) throw new Error(`The key "${key}" is deprecated in Foundry 14.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlainObject(value) ? operatorsToKeys(value) : value];
  });
  return Object.fromEntries(entries);
}
