import { type Data, deepClone } from "../../shared/objects.ts";
import { parseElements } from "../game/dom.ts";
import type { FormOptions, RenderOptions } from "./application-options.ts";
import type { ApplicationV2 } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  id?: string;
  classes?: string[];
  scrollable?: string[];
  root?: boolean;
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions: [element: HTMLElement | null, top: number, left: number][];
}

function within(root: HTMLElement, selector: string): HTMLElement | null {
  return selector ? root.querySelector(selector) : root;
}

function parsePart(partId: string, { root, classes = [] }: Part, html: string): HTMLElement {
  const elements = parseElements(html);
  if (!root && elements.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  const element = root ? document.createElement("div") : (elements[0] as HTMLElement);
  if (root) element.append(...elements);
  element.dataset.applicationPart = partId;
  element.classList.add(...classes);
  return element;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #configs: Record<string, Part> = {};
    readonly #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#configs = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#configs);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((partId) => this.#config(partId));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#config(partId);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        rendered[partId] = Object.assign(parsePart(partId, part, html), part.id && { id: `${this.id}-${part.id}` });
      }
      return rendered;
    }

    /** Only focus and scrolling survive. Unsaved typing and the caret do not. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, fresh] of Object.entries(result)) {
        const { root } = this.#config(partId);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const element = root ? content : fresh;
        const state: PartState = { scrollPositions: [] };
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.children);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(partId, element, prior, state);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector<HTMLInputElement>(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.localName}[name="${focused.name}"]`;
      for (const selector of this.#config(partId).scrollable ?? []) {
        const scrolled = within(prior, selector);
        if (scrolled) state.scrollPositions.push([within(fresh, selector), scrolled.scrollTop, scrolled.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(fresh, state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions) element?.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#config(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : within(element, selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    #config(partId: string): Part {
      const part = this.#configs[partId];
      if (!part) throw new Error(`Part "${partId}" is not a supported template part for ${this.constructor.name}`);
      return part;
    }
  };
}
