/** A map that iterates over its values. */
export class Collection<Value> {
  readonly #entries = new Map<string, Value>();

  [Symbol.iterator](): MapIterator<Value> {
    return this.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): Value[] {
    return [...this.values()];
  }

  get(id: unknown, { strict = false } = {}): Value | undefined {
    const value = this.#entries.get(id as string);
    if (strict && !value) throw new Error(`The id "${String(id)}" does not exist in this collection.`);
    return value;
  }

  getName(name: string): Value | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: Value): this {
    this.#entries.set(id, value);
    return this;
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<Value> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, Value]> {
    return this.#entries.entries();
  }

  find(test: (value: Value) => unknown): Value | undefined {
    return this.values().find(test);
  }

  filter(test: (value: Value) => unknown): Value[] {
    return this.contents.filter(test);
  }

  some(test: (value: Value) => unknown): boolean {
    return this.values().some(test);
  }

  every(test: (value: Value) => unknown): boolean {
    return this.values().every(test);
  }

  map<Result>(transform: (value: Value) => Result): Result[] {
    return this.contents.map(transform);
  }

  reduce<Result>(add: (result: Result, value: Value) => Result, initial: Result): Result {
    return this.contents.reduce(add, initial);
  }

  forEach(visit: (value: Value) => void): void {
    this.contents.forEach(visit);
  }

  toJSON(): Value[] {
    return this.contents;
  }
}
