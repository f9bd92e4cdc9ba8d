import { cleanHTML, closest, find, view } from "../game/dom.ts";

const closed = view(`
<div>
  <div class="editor-content">{{{html}}}</div>
  <button type="button" class="icon toggle" aria-label="Edit" {{disabled locked}}><i class="fa-solid fa-edit" inert></i></button>
</div>`);

const opened = view(`
<div>
  <menu class="editor-menu"><li>
    <button type="button" data-action="save" aria-label="Save"><i class="fa-solid fa-save" inert></i></button>
  </li></menu>
  <div class="editor-container">
    <div class="editor-content ProseMirror" role="textbox" aria-label="Text" aria-multiline="true"
      contenteditable="true">{{{html}}}</div>
  </div>
</div>`);

/** `<prose-mirror>`, over a plain editable element. Saving fires `change`. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  readonly #internals = this.attachInternals();
  #saved = this.getAttribute("value") ?? "";
  #enriched: string | undefined;

  /** The attribute goes as soon as the markup is parsed, before the element is on a page. */
  constructor() {
    super();
    this.removeAttribute("value");
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    const editor = this.querySelector(".ProseMirror");
    if (!editor) return this.#saved;
    // ProseMirror never leaves text outside a block.
    return editor.firstChild?.nodeType === Node.TEXT_NODE ? `<p>${editor.innerHTML}</p>` : editor.innerHTML;
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open: boolean) {
    if (this.open && !open) this.save();
    if (this.open || !open) return;
    this.toggleAttribute("open", true);
    this.#draw();
    find(this, ".ProseMirror").focus();
  }

  connectedCallback(): void {
    if (this.#enriched !== undefined) return;
    this.#enriched = this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#draw();
    this.addEventListener("click", (event) => {
      if (closest(event, "button.toggle")) this.open = true;
      else if (closest(event, "[data-action=save]")) this.save();
    });
    this.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
  }

  formDisabledCallback(): void {
    this.querySelector("button.toggle")?.toggleAttribute("disabled", this.disabled);
  }

  save(): void {
    const changed = this.value !== this.#saved;
    this.#saved = this.value;
    this.removeAttribute("open");
    if (!this.open) this.#draw();
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
    this.dispatchEvent(new Event("close"));
  }

  #draw(): void {
    const parts = this.open
      ? opened({ html: cleanHTML(this.#saved) })
      : closed({ html: this.#enriched, locked: this.disabled });
    this.replaceChildren(...parts.children);
    this.classList.toggle("active", this.open);
    this.classList.toggle("inactive", !this.open);
  }
}
