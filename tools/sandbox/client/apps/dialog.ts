import { type Data, mergeObject } from "../../shared/objects.ts";
import { cleanHTML, view } from "../game/dom.ts";
import type { AppOptions } from "./application-options.ts";
import { FormDataExtended } from "./form-data.ts";
import { Panel } from "./panel.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
}

const dialogForm = view(`
<form class="dialog-form standard-form" autocomplete="off">
  {{#if content}}<div class="dialog-content standard-form">{{{content}}}</div>{{/if}}
  <footer class="form-footer">
    {{#each buttons}}
    <button type="{{#if type}}{{type}}{{else}}submit{{/if}}" data-action="{{action}}" class="{{class}}"
      {{#if (eq this ../preferred)}}autofocus{{/if}} {{disabled this.disabled}}>
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span>
    </button>
    {{/each}}
  </footer>
</form>`);

export class DialogV2 extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };
  declare options: AppOptions & DialogConfig;

  /** Dismissal resolves to null, unless `rejectClose` is set. */
  static wait({ rejectClose, render, close, ...config }: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, source: DialogV2): Promise<void> => {
        await config.submit?.(result, source);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(close?.(event, dialog) ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, ...config }: DialogConfig): Promise<unknown> {
    return ask(this, config, [{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok }]);
  }

  static input({ ok, ...config }: DialogConfig): Promise<unknown> {
    const callback: Button["callback"] = (_event, { form }) => new FormDataExtended(form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  static confirm({ yes, no, ...config }: DialogConfig): Promise<unknown> {
    return ask(this, config, [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ]);
  }

  /** A string is cleaned. Of an element, only the markup is kept. */
  override _renderHTML(): HTMLElement {
    const { content = "", buttons = [] } = this.options;
    if (buttons.length === 0) throw new Error("You must define at least one entry in config.buttons");
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const form = dialogForm({
      buttons,
      preferred,
      content: typeof content === "string" ? cleanHTML(content) : content.innerHTML,
    });
    form.addEventListener("submit", (event) => void this.#submit(event, event.submitter as HTMLButtonElement));
    return form;
  }

  override async _onFirstRender(): Promise<void> {
    (this.element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (target.closest(".form-footer")) void this.#submit(event, target as HTMLButtonElement);
  }

  async #submit(event: Event, target: HTMLButtonElement): Promise<void> {
    event.preventDefault();
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    await this.close({ submitted: true });
  }
}

function ask(Dialog: typeof DialogV2, config: DialogConfig, buttons: Button[]): Promise<unknown> {
  const sized = mergeObject({ position: { width: 400 } }, config);
  return Dialog.wait({ ...sized, buttons: [...buttons, ...(config.buttons ?? [])] });
}
