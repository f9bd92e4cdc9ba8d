export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}

export function mapValues<From, To>(from: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value)]));
}

/** Copies plain objects and arrays. Instances of any other class are shared. */
export function deepClone<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(deepClone) as Value;
  if (!isPlainObject(value)) return value;
  // Every write copies its whole document several times, and this is much quicker than building it from entries.
  const copy: Data = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as Value;
}

export function duplicate<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function getProperty(object: unknown, path: string): unknown {
  if (isPlainObject(object) && path in object) return object[path];
  return path.split(".").reduce((from, key) => (from as Data | null | undefined)?.[key], object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: Data, path: string, value: unknown): void {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return;
  const last = keys.pop() ?? path;
  keys.reduce((from, key) => (from[key] ??= {}) as Data, object)[last] = value;
}

/** Dotted keys expand at every depth, so a UUID cannot serve as a key. */
export function expandObject<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(expandObject) as Value;
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as Value;
}

export function flattenObject(object: Data, prefix = ""): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (isPlainObject(value) && !isEmpty(value)) Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlainObject(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlainObject(a) && isPlainObject(b))) return a === b;
  const entries = Object.entries(a);
  return entries.length === Object.keys(b).length && entries.every(([k, value]) => objectsEqual(value, (b as Data)[k]));
}

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { inplace = true, insertKeys = true, overwrite = true, recursive = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const held = target[key];
    if (recursive && isPlainObject(held) && isPlainObject(value)) mergeObject(held, value, { overwrite });
    else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

/** Applies an update: objects merge, arrays are replaced whole, `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const held = target[key];
    if (key.endsWith("__proto__")) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlainObject(value)) target[key] = applyChanges(isPlainObject(held) ? held : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** The part of `changes` that would alter `original`. */
export function diffObject(original: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const held = original[key];
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) diff[key] = null;
    } else if (isPlainObject(held) && isPlainObject(value)) {
      const inner = diffObject(held, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (value !== undefined && !objectsEqual(held, value)) diff[key] = value;
  }
  return diff;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_LETTERS.charAt(Math.random() * ID_LETTERS.length)).join("");
}
