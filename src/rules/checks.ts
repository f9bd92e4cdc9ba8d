/** Argument checks. Each returns the value it accepts, or throws an Error that names the argument and what it allows. */

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const TIER: Range = { min: -20, max: 20 };
export const LEVEL: Range = { min: 0, max: 9 };
export const RESULT: Range = { min: -40, max: 40 };

function describe(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  return value === Object(value) ? `this ${typeof value}` : String(value);
}

export function reject(name: string, allowed: string, value: unknown): never {
  throw new Error(`${name} must be ${allowed}, not ${describe(value)}.`);
}

/** JSON has no undefined, so null also stands for an argument that was left out. */
export function isGiven<T>(value: T): value is NonNullable<T> {
  return value !== undefined && value !== null;
}

export function wholeNumber(name: string, value: unknown, { min, max }: Range): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
    reject(name, `a whole number from ${min} to ${max}`, value);
  }
  // Adding 0 turns -0 into 0.
  return value + 0;
}

export function oneOf<const T>(name: string, value: unknown, choices: readonly T[]): T {
  if (!choices.includes(value as T)) reject(name, `one of ${choices.map(describe).join(", ")}`, value);
  return value as T;
}

/** False when left out. */
export function boolean(name: string, value: unknown): boolean {
  if (isGiven(value) && typeof value !== "boolean") reject(name, "true or false", value);
  return value === true;
}

/** Empty when left out, if `length` allows that. `check` is given each entry under a name such as `dice[1]`. */
export function list<T>(name: string, value: unknown, check: (name: string, entry: unknown) => T, length?: Range): T[] {
  const entries = value ?? [];
  const { min, max } = length ?? { min: 0, max: Infinity };
  if (!Array.isArray(entries) || entries.length < min || entries.length > max) {
    reject(name, length ? `a list of ${min === max ? min : `${min} to ${max}`}` : "a list", value);
  }
  // The copy turns a hole into undefined, so that it is checked too.
  return [...(entries as unknown[])].map((entry, index) => check(`${name}[${index}]`, entry));
}

/** A list of face values. */
export function dice(name: string, value: unknown, sides: number, count: Range): number[] {
  return list(name, value, (die, face) => wholeNumber(die, face, { min: 1, max: sides }), count);
}

export function object<T>(name: string, value: T): T & Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) reject(name, "an object", value);
  return value as T & Record<string, unknown>;
}

/** The single argument of a call that takes its arguments by name. */
export function named<T>(value: T): T {
  return object("The argument", value);
}
