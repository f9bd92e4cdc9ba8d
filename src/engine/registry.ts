/** What one layer knows of the procedures. `main.ts` fills it, in the order in which they are shown. */
export class Registry<Entry extends { id: string }> {
  readonly #entries = new Map<string, Entry>();

  add(entry: Entry): void {
    this.#entries.set(entry.id, entry);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  get(id: string): Entry {
    const entry = this.#entries.get(id);
    if (!entry) throw new RangeError(`Nothing is registered as "${id}".`);
    return entry;
  }

  all(): Entry[] {
    return [...this.#entries.values()];
  }
}
