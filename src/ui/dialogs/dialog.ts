import { Problem } from "../../engine/text/phrase.ts";
import type { Draft } from "../../engine/view/controls.ts";
import { explain, warn } from "../../host/text.ts";
import { windowOf } from "../../host/windows.ts";
import { ignoreHeldKeys, isRepeat, keepInFront, runOnce } from "../click-guard.ts";
import { morph } from "../morph.ts";
import { redrawOn } from "../sheets/live.ts";
import { loadDialogTemplates, templatePath } from "../templates.ts";
import { DialogForm } from "./form.ts";

/** What a dialog shows can change with these while it is open. */
const WATCHED: Hooks.HookName[] = [
  "targetToken",
  "updateToken",
  "deleteToken",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
];

export interface DialogButton<Result> {
  /** A language key. */
  label: string;
  /** In place of the label's own words. */
  words?: string;
  /** It does not read the fields, so they need not be in order. */
  ignoresFields?: boolean;
  keepsOpen?: boolean;
  run(): Result | Promise<Result>;
}

export interface DialogDrawing<Result> {
  /** For the template, beside `fields`. */
  view: object;
  /** Enter presses the first. */
  buttons: DialogButton<Result>[];
  /** HTML that takes a moment to make. */
  preview?: Promise<string>;
}

export interface DialogSpec<Result> {
  /** Asking again for a dialog that is open brings that one to the front. */
  key: unknown[];
  title: string;
  /** The name of the partial that draws its body. */
  partial: string;
  width?: number;
  /** Called afresh on every keystroke. */
  draw(form: DialogForm): DialogDrawing<Result>;
}

const opened = new Map<string, FourfoldDialog>();

class FourfoldDialog extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "ff-dialog"],
    tag: "form",
    actions: { set: FourfoldDialog.#onSet },
    form: { handler: FourfoldDialog.#onSubmit, submitOnChange: false, closeOnSubmit: false },
  };

  result: unknown = null;
  readonly #spec: DialogSpec<unknown>;
  readonly #values: Draft = {};
  #template?: Handlebars.TemplateDelegate;
  #content?: HTMLElement;
  #submitted = false;
  #clicked = false;
  #error = "";
  #preview = "";
  #latest?: Promise<string>;

  constructor(spec: DialogSpec<unknown>) {
    super({ window: { title: spec.title }, position: { width: spec.width ?? 400 } });
    this.#spec = spec;
  }

  protected override async _renderHTML(): Promise<void> {
    await loadDialogTemplates();
    this.#template = await foundry.applications.handlebars.getTemplate(templatePath("dialogs/dialog"));
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    this.#content = content;
    this.#draw();
  }

  /** Synchronous, so that no keystroke can fall between reading the fields and repainting them. */
  #draw(): DialogDrawing<unknown> & { valid: boolean } {
    const form = new DialogForm(this.#values, this.#submitted);
    const drawing = this.#spec.draw(form);
    const { view, buttons, preview } = drawing;
    const context = { ...view, buttons, id: this.id, fields: form.fields, partial: this.#spec.partial };
    const paint = (): void => {
      morph(this.#content!, this.#template!({ ...context, error: this.#error, preview: preview && this.#preview }));
      // A window that has grown is moved back onto the screen.
      if (this.rendered) this.setPosition({});
    };
    paint();
    this.#latest = preview;
    void preview?.then((html) => {
      if (this.#latest !== preview) return;
      this.#preview = html;
      paint();
    });
    return { ...drawing, valid: form.valid };
  }

  #change(values: Draft): void {
    Object.assign(this.#values, values);
    this.#error = "";
    this.#draw();
  }

  #focus(selector: string): void {
    const field = this.element.querySelector<HTMLInputElement>(selector);
    field?.focus();
    if (field?.type === "text") field.select();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    redrawOn(this, WATCHED);
    ignoreHeldKeys(this.element);
    this.element.addEventListener("click", (event) => this.#screenClick(event), { capture: true });
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, value, checked } = target as HTMLInputElement;
      this.#change({ [name]: type === "checkbox" && !checked ? "" : value });
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry would close every window.
      event.stopPropagation();
      void this.close();
    });
  }

  /** The second click of a double click neither lands in the dialog that the first has opened, nor submits again. */
  #screenClick(event: MouseEvent): void {
    if (!isRepeat(event)) this.#clicked = true;
    else if (!this.#clicked || (event.target as Element).closest("[type=submit]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  async open(from?: Element | null): Promise<void> {
    await this.render({ force: true, ...windowOf(from) });
    this.raise();
  }

  raise(): void {
    if (!this.rendered) return;
    this.bringToFront();
    this.#focus(".ff-dialog-body :is(input:not([type=radio]), :checked:not(option), select)");
  }

  /** A button's `data-set` holds the values that it enters, as JSON, and its `data-next` names the field to go on to. */
  static #onSet(this: FourfoldDialog, event: Event, button: HTMLElement): void {
    // Read first, since the drawing gives the button new ones.
    const { set, next, once } = button.dataset;
    if (once !== undefined && isRepeat(event)) return;
    this.#change(JSON.parse(set!) as Draft);
    if (next) this.#focus(`[name="${next}"]`);
  }

  static #onSubmit(this: FourfoldDialog, event: Event): Promise<void> {
    return runOnce(this.element, event, () => this.#submit(event));
  }

  async #submit(event: Event): Promise<void> {
    const pressed = (event as SubmitEvent).submitter?.dataset.key;
    this.#submitted = true;
    const { valid, buttons } = this.#draw();
    const button = buttons.find(({ label }) => label === (pressed ?? label));
    if (!button || !(valid || button.ignoresFields)) return this.#focus("[aria-invalid]");
    this.element.ariaBusy = "true";
    try {
      this.result = await button.run();
      if (button.keepsOpen) this.element.ariaBusy = null;
      else await this.close();
    } catch (error) {
      if (!(error instanceof Problem)) console.error(error);
      // It may have been closed while it waited.
      if (!this.rendered) return warn(explain(error));
      this.element.ariaBusy = null;
      this.#error = explain(error);
      this.#draw();
    }
  }
}

/** Resolves with what the pressed button did, or null if the dialog is dismissed. `from` is what was clicked. */
export async function openDialog<Result>(spec: DialogSpec<Result>, from?: Element | null): Promise<Result | null> {
  const key = JSON.stringify([spec.partial, spec.key]);
  const twin = opened.get(key);
  const dialog = twin ?? new FourfoldDialog(spec);
  const raise = (): void => dialog.raise();
  keepInFront(from, raise);
  if (twin) {
    raise();
    return null;
  }
  // Foundry's keys are dead while a button in a form has the focus, so only someone who came by keyboard gets it back.
  const byKeyboard = from?.matches(":focus-visible");
  opened.set(key, dialog);
  // The control's action lasts until the dialog closes, so another click on it never gets this far.
  from?.addEventListener("click", raise);
  try {
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    await dialog.open(from);
    await closed;
    if (byKeyboard) (from as HTMLElement).focus();
    return dialog.result as Result | null;
  } finally {
    opened.delete(key);
    from?.removeEventListener("click", raise);
  }
}
