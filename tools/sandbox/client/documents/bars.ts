import { getProperty } from "../../shared/objects.ts";
import { NumberField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import type { Actor } from "./actor.ts";

export interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

/** A number, or a `value` and its `max`. A derived one cannot be edited. */
export function readBar({ system }: Actor, attribute: string): Bar | null {
  const isStored = (path: string): boolean =>
    system instanceof DataModel && system.schema.getField(path) instanceof NumberField;
  const found = getProperty(system, attribute);
  if (typeof found === "number") return { type: "value", attribute, value: found, editable: isStored(attribute) };
  const { value, max } = (found ?? {}) as Partial<Bar>;
  if (value === undefined || max === undefined) return null;
  return { type: "bar", attribute, value, max, editable: isStored(`${attribute}.value`) };
}
