/** How our windows open, and behave among Foundry's. */
import { windowOf } from "../host/windows.ts";
import { ignoreHeldKeys, keepInFront } from "./click-guard.ts";

export type App = foundry.applications.api.ApplicationV2.Any;

/** `from` is what was clicked. */
export function showWindow(app: App, from?: Element): Promise<App> {
  keepInFront(from, () => app.rendered && app.bringToFront());
  return app.render({ force: true, ...windowOf(from) });
}

export async function showSheet(document: { sheet: unknown } | undefined, from?: Element): Promise<App | undefined> {
  return document?.sheet ? showWindow(document.sheet as App, from) : undefined;
}

/** Foundry places a window once, and one that then grows would run off the foot of the screen. */
function keepOnScreen(app: App): void {
  const { element } = app;
  const observer = new ResizeObserver(() => {
    const overflow = element.getBoundingClientRect().bottom - (element.ownerDocument.defaultView?.innerHeight ?? 0);
    if (overflow > 0 && app.rendered && !app.minimized)
      app.setPosition({ top: Math.max(0, element.offsetTop - overflow) });
  });
  observer.observe(element);
  app.addEventListener("close", () => observer.disconnect(), { once: true });
}

/**
 * Foundry turns its shortcuts off while a button in a form has the focus, unless `data-keyboard-focus` is "false". This
 * keeps them on, except for the keys that press or leave the control.
 */
function shareKeys({ element }: App): void {
  let clicked: Element | null = null;
  const share = (event: Event): void => {
    const control = event.target as HTMLElement;
    if (!control.matches("button, [type=checkbox], [type=radio]")) return;
    const { key = "" } = event as Partial<KeyboardEvent>;
    const moves = key === "Tab" || (key.startsWith("Arrow") && control.matches("[type=radio]"));
    // After a click, Space is meant to pause the game, not to press the button again.
    control.dataset.keyboardFocus = String(moves || key === "Enter" || (key === " " && control !== clicked));
    if (moves) clicked = null;
  };
  element.addEventListener("pointerdown", ({ target }) => (clicked = (target as Element).closest("button")));
  for (const type of ["focusin", "keydown", "keyup"]) element.addEventListener(type, share);
}

/** For a window that has just been drawn for the first time. */
export function fitWindow(app: App): void {
  keepOnScreen(app);
  ignoreHeldKeys(app.element);
  shareKeys(app);
}
