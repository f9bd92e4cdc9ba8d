import { attributeProcedureIds } from "./procedures.ts";

export function iconOf(name: string): string {
  return `systems/fourfold/assets/icons/${name}.svg`;
}

/** The icon that an item has until someone chooses another. */
export function itemIcon({ type = "", system }: { type?: string; system?: unknown } = {}): string {
  const { procedure, value = 1 } = (system ?? {}) as { procedure?: string; value?: number };
  if (type === "attribute") return iconOf(procedure ?? attributeProcedureIds()[0]!);
  if (type === "advantage" && value < 0) return iconOf("adversity");
  return iconOf(["advantage", "effect", "gear"].includes(type) ? type : "fourfold");
}
