import { explain } from "../../host/text.ts";
import { windowOf } from "../../host/windows.ts";
import { Problem } from "../../play/phrase.ts";
import { morph } from "../morph.ts";
import { Form, type Values } from "./form.ts";

const FOLDER = "systems/fourfold/templates/dialogs";
const PARTIALS = "field segments tick odds opposition pool lots task grit assess request".split(" ");
/** What a dialog shows can change with these while it is open. */
const WATCHED = ["targetToken", "updateActor", "updateItem"] as const;

export interface Button<Result> {
  /** A language key. */
  label: string;
  run(): Result | Promise<Result>;
}

export interface Drawing<Result> {
  /** For the template, beside `fields`. */
  view: object;
  /** Enter presses the first. */
  buttons: Button<Result>[];
  /** HTML that takes a moment to make. */
  preview?: Promise<string>;
}

export interface Spec<Result> {
  /** Asking again for a dialog that is open brings that one to the front. */
  key: unknown[];
  title: string;
  template: string;
  width?: number;
  /** Called afresh on every keystroke. */
  draw(form: Form): Drawing<Result>;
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
  readonly #spec: Spec<unknown>;
  readonly #values: Values = {};
  #template?: Handlebars.TemplateDelegate;
  #content?: HTMLElement;
  #hooks: number[] = [];
  #submitted = false;
  #busy = false;
  #error = "";
  #preview = "";
  #latest?: Promise<string>;

  constructor(spec: Spec<unknown>) {
    super({ window: { title: spec.title }, position: { width: spec.width ?? 400 } });
    this.#spec = spec;
  }

  protected override async _renderHTML(): Promise<void> {
    const { getTemplate, loadTemplates } = foundry.applications.handlebars;
    await loadTemplates(Object.fromEntries(PARTIALS.map((name) => [`ff-dialog-${name}`, `${FOLDER}/${name}.hbs`])));
    this.#template = await getTemplate(`${FOLDER}/dialog.hbs`);
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    this.#content = content;
    this.#draw();
  }

  /** Synchronous, so that no keystroke can fall between reading the fields and repainting them. */
  #draw(): Drawing<unknown> & { valid: boolean } {
    const form = new Form(this.#values, this.#submitted);
    const drawing = this.#spec.draw(form);
    const { view, buttons, preview } = drawing;
    const context = { ...view, buttons, id: this.id, fields: form.fields, body: `ff-dialog-${this.#spec.template}` };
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

  #change(values: Values): void {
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
    this.#hooks = WATCHED.map((hook) => Hooks.on(hook, () => void this.#draw()));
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

  protected override _onClose(options: object): void {
    super._onClose(options);
    WATCHED.forEach((hook, index) => Hooks.off(hook, this.#hooks[index]!));
  }

  async open(from?: Element | null): Promise<void> {
    await this.render({ force: true, ...windowOf(from) });
    this.#focus(".ff-dialog-body :is(input:not([type=radio]), :checked:not(option), select)");
  }

  /** A button's `data-set` holds the values that it enters, as JSON. */
  static #onSet(this: FourfoldDialog, _event: Event, button: HTMLElement): void {
    this.#change(JSON.parse(button.dataset.set!) as Values);
  }

  static async #onSubmit(this: FourfoldDialog, event: Event): Promise<void> {
    if (this.#busy) return;
    const pressed = (event as SubmitEvent).submitter?.dataset.key;
    this.#submitted = true;
    const { valid, buttons } = this.#draw();
    const button = buttons.find(({ label }) => label === (pressed ?? label));
    if (!valid || !button) return this.#focus("[aria-invalid]");
    this.#busy = true;
    try {
      this.result = await button.run();
      await this.close();
    } catch (error) {
      if (!(error instanceof Problem)) console.error(error);
      this.#busy = false;
      this.#error = explain(error);
      this.#draw();
    }
  }
}

/** Resolves with what the pressed button did, or null if the dialog is dismissed. `from` is what was clicked. */
export async function prompt<Result>(spec: Spec<Result>, from?: Element | null): Promise<Result | null> {
  const key = JSON.stringify([spec.template, spec.key]);
  const twin = opened.get(key);
  if (twin) {
    if (twin.rendered) twin.bringToFront();
    return null;
  }
  const dialog = new FourfoldDialog(spec);
  opened.set(key, dialog);
  try {
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    await dialog.open(from);
    await closed;
    (from as HTMLElement | null)?.focus();
    return dialog.result as Result | null;
  } finally {
    opened.delete(key);
  }
}
