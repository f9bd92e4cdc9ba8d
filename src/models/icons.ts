export function iconOf(name: string): string {
  return `systems/fourfold/assets/icons/${name}.svg`;
}

interface ItemKind {
  type?: string;
  system?: { procedure?: string; value?: number };
}

/** The icon that an item has until someone chooses another. */
export function itemIcon({ type = "fourfold", system }: ItemKind): string {
  const special: Record<string, string> = {
    attribute: system?.procedure ?? "pool",
    advantage: (system?.value ?? 1) < 0 ? "adversity" : "advantage",
    trial: "grit",
  };
  return iconOf(special[type] ?? type);
}
