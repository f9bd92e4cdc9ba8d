import type { Data } from "../../shared/objects.ts";
import { ApplicationV2 } from "./application.ts";

/** One of the sandbox's own applications, drawn whole from a single template. */
export abstract class Panel extends ApplicationV2 {
  abstract override _renderHTML(context: Data): HTMLElement | Promise<HTMLElement>;

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }
}

export const DOCKED = { window: { frame: false, positioned: false } };
