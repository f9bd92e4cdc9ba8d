export function iconOf(name: string): string {
  return `systems/fourfold/assets/icons/${name}.svg`;
}

/** The icon that an item has until someone chooses another. */
export function itemIcon({ type = "", system }: { type?: string; system?: unknown } = {}): string {
  const { procedure = "pool", value = 1 } = (system ?? {}) as { procedure?: string; value?: number };
  const names: Record<string, string> = {
    attribute: procedure,
    advantage: value < 0 ? "adversity" : "advantage",
    effect: "effect",
    gear: "gear",
    trial: "grit",
  };
  return iconOf(names[type] ?? "fourfold");
}
