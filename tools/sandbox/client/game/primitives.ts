function extend(holder: object, methods: object): void {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(holder, name, { value: value as unknown, writable: true, configurable: true });
  }
}

/** Foundry adds these to the language's own objects. */
export function extendPrimitives(): void {
  extend(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  extend(Array, { fromRange: (length: number, first = 0) => Array.from({ length }, (_, index) => first + index) });
  extend(String.prototype, {
    capitalize(this: string): string {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    slugify(this: string, { replacement = "-", strict = false } = {}): string {
      const plain = this.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
      const slug = plain.replace(new RegExp(`[\\s${replacement}]+`, "g"), replacement);
      return strict ? slug.replace(new RegExp(`[^a-z\\d${replacement}]`, "g"), "") : slug;
    },
  });
  extend(Set.prototype, {
    first(this: Set<unknown>): unknown {
      return this.values().next().value;
    },
    map(this: Set<unknown>, transform: (value: unknown) => unknown): Set<unknown> {
      return new Set(this.values().map(transform));
    },
    filter(this: Set<unknown>, test: (value: unknown) => boolean): Set<unknown> {
      return new Set(this.values().filter(test));
    },
  });
}
