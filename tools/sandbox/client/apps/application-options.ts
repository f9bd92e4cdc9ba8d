import { type Data, deepClone, isPlainObject } from "../../shared/objects.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Position } from "./frame.ts";

type ClickHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon: string;
  visible?: boolean | (() => boolean);
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    resizable: boolean;
    title: string;
    icon: string;
    controls: HeaderControl[];
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ClickHandler | { handler: ClickHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string; controls?: boolean; detached?: boolean; windowId?: string };
}

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const BASE_OPTIONS = {
  id: "app-{id}",
  tag: "div",
  classes: [],
  window: {
    frame: true,
    positioned: true,
    resizable: false,
    title: "",
    icon: "",
    controls: [],
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Objects merge and arrays are joined. */
export function mergeOptions(merged: Data, more: Data): Data {
  for (const [key, value] of Object.entries(more)) {
    const held = merged[key];
    if (Array.isArray(held) && Array.isArray(value)) held.push(...(value as unknown[]));
    else merged[key] = isPlainObject(held) && isPlainObject(value) ? mergeOptions(held, value) : deepClone(value);
  }
  return merged;
}
