import type { Data } from "../../shared/objects.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

type SheetClass = new (options: Data) => ApplicationV2;

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

const registered: (SheetOptions & { documentName: string; Sheet: SheetClass })[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    Sheet: SheetClass,
    options: SheetOptions = {},
  ): void {
    registered.push({ ...options, documentName, Sheet });
  },
};

export function sheetClassFor({ documentName, type = "base" }: Document): SheetClass | undefined {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.Sheet;
}
