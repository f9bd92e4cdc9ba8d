import { game } from "./globals.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Keybinding {
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?: (context: object) => unknown;
  onUp?: (context: object) => unknown;
}

export const keyboard = {
  /** While this is false, keybindings fire. A button outside a form does not count. */
  get hasFocus(): boolean {
    const focused = document.activeElement;
    const declared = focused?.getAttribute("data-keyboard-focus");
    if (typeof declared === "string") return declared !== "false";
    return focused?.matches("input, select, textarea, [contenteditable], form button") ?? false;
  },
};

export class Keybindings {
  readonly actions = new Map<string, Keybinding>();
  #listening = false;

  register(namespace: string, action: string, keybinding: Keybinding): void {
    if (this.#listening) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, keybinding);
  }

  initialize(): void {
    this.#listening = true;
    addEventListener("keydown", (event) => this.#handle(event, "onDown"));
    addEventListener("keyup", (event) => this.#handle(event, "onUp"));
  }

  #handle(event: KeyboardEvent, phase: "onDown" | "onUp"): void {
    if (!game.ready || event.repeat || keyboard.hasFocus) return;
    const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
    const matches = ({ key, modifiers = [] }: Binding): boolean =>
      key === event.code &&
      Object.entries(held).every(
        ([name, down]) => modifiers.some((modifier) => [name, name.toUpperCase()].includes(modifier)) === down,
      );
    const context = { event, key: event.code, isShift: held.Shift, isControl: held.Control, isAlt: held.Alt };
    for (const { editable = [], uneditable = [], restricted, [phase]: act } of this.actions.values()) {
      if (restricted && !game.user.isGM) continue;
      if ([...editable, ...uneditable].some(matches) && act?.(context)) return event.preventDefault();
    }
  }
}
