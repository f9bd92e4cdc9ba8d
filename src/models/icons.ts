import { attributeProcedureIds } from "./procedures.ts";

export function iconOf(name: string): string {
  return `systems/fourfold/assets/icons/${name}.svg`;
}

/** The icon that an item has until someone chooses another. */
export function itemIcon({ type = "", system }: { type?: string; system?: unknown } = {}): string {
  const { procedure = attributeProcedureIds()[0], value = 1 } = (system ?? {}) as {
    procedure?: string;
    value?: number;
  };
  const names: Record<string, string | undefined> = {
    attribute: procedure,
    advantage: value < 0 ? "adversity" : "advantage",
    effect: "effect",
    gear: "gear",
  };
  return iconOf(names[type] ?? "fourfold");
}
