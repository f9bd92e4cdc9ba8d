import type { Data } from "../../shared/objects.ts";
import { closest, find } from "../game/dom.ts";
import { isV14 } from "../game/globals.ts";
import { Queue } from "../game/probe.ts";
import { ApplicationBase } from "./application-base.ts";
import { type AppOptions, BASE_OPTIONS, type HeaderControl, type RenderOptions } from "./application-options.ts";
import { closeIfEmpty, detachedWindow } from "./detached.ts";
import { controlsMenu, followPointer, frameHeader, place, type Position } from "./frame.ts";

const RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const DETACH = { action: "detach", label: "Detach", icon: "fa-solid fa-arrow-up-right-from-square" };
const ATTACH = { action: "attach", label: "Attach", icon: "fa-solid fa-right-to-bracket" };

export const instances = new Map<string, ApplicationV2>();
let topLayer = 100;

export class ApplicationV2 extends ApplicationBase {
  static override DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static RENDER_STATES = RENDER_STATES;
  position: Position = { ...this.options.position };
  readonly #queue = new Queue();
  #state = RENDER_STATES.NONE;
  #element: HTMLElement | null = null;
  #content: HTMLElement | null = null;
  #windowId: string | undefined;
  #parent: ApplicationV2 | null = null;
  readonly #children = new Map<string, ApplicationV2>();

  /** Null while the application is closed, whatever the type says. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get classList(): DOMTokenList | undefined {
    return this.#element?.classList;
  }

  get window(): Data {
    const part = (name: string): unknown => this.#element?.querySelector(`.window-${name}`);
    const parts = { header: part("header"), title: part("title"), content: this.#content };
    return isV14() ? { ...parts, windowId: this.#windowId } : parts;
  }

  get parent(): ApplicationV2 | null | undefined {
    return isV14() ? this.#parent : undefined;
  }

  get children(): Map<string, ApplicationV2> | undefined {
    return isV14() ? this.#children : undefined;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === RENDER_STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.classList?.contains("minimized") ?? false;
  }

  /** Without `force`, only refreshes what is already open. */
  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    const isFirstRender = (options.isFirstRender = this.#state <= RENDER_STATES.NONE);
    if (this._canRender(options) === false || (isFirstRender && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = RENDER_STATES.RENDERING;
    try {
      if (isFirstRender) {
        this.#element = await this._renderFrame(options);
        this.#content = this.hasFrame ? find(this.#element, ".window-content") : this.#element;
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#content as HTMLElement, options);
    } catch (error) {
      this.#state = RENDER_STATES.ERROR;
      throw error;
    }
    if (isFirstRender) this._insertElement(this.element);
    if (isV14() && options.window?.detached !== undefined) await this.#move(options.window);
    if (this.hasFrame) this._updateFrame(options);
    instances.set(this.id, this);
    this.#state = RENDER_STATES.RENDERED;

    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this._announce("render", this.element, context, options);
    if (isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) await this.maximize().then(() => this.bringToFront());
    await this._postRender(context, options);
    return this;
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      for (const child of this.#children.values()) void child.close();
      this.#setParent(null);
      const page = this.#element.ownerDocument;
      this.#state = RENDER_STATES.CLOSING;
      this.#element.remove();
      this.#element = this.#content = null;
      this.#windowId = undefined;
      instances.delete(this.id);
      this.#state = RENDER_STATES.CLOSED;
      this._onClose(options);
      this._announce("close");
      closeIfEmpty(page);
      return this;
    });
  }

  setPosition(position: Position = {}): Position {
    if (this.#element && this.options.window.positioned) {
      this.position = place(this.#element, { ...this.position, ...position });
    }
    return this.position;
  }

  bringToFront(): void {
    if (this.hasFrame) this.element.style.zIndex = String(++topLayer);
  }

  /** The classes do the work, so a system's styles can spoil it. */
  async minimize(): Promise<void> {
    this.classList?.add("minimized");
  }

  async maximize(): Promise<void> {
    this.classList?.remove("minimized");
  }

  detachWindow(): Promise<this> {
    this.#setParent(null);
    return this.render({ force: true, window: { detached: true } });
  }

  attachWindow(): Promise<this> {
    return this.render({ force: true, window: { detached: false } });
  }

  /** A child shares its parent's browser window, moves with it, and closes with it. */
  renderChild(child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    child.#setParent(this);
    const window = { ...options.window, detached: Boolean(this.#windowId), windowId: this.#windowId };
    return child.render({ force: true, ...options, window });
  }

  #setParent(parent: ApplicationV2 | null): void {
    if (this.#parent) this.#parent.#children.delete(this.id);
    if (parent) parent.#children.set(this.id, this);
    this.#parent = parent;
  }

  _canRender(_options: RenderOptions): boolean | void {}

  _configureRenderOptions(options: RenderOptions): void {
    if (!options.isFirstRender || !this.hasFrame) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls, ...(isV14() ? [this.#windowId ? ATTACH : DETACH] : [])];
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const create = (name: string, ...names: string[]): HTMLElement =>
      Object.assign(document.createElement(name), { className: [...new Set(names)].join(" ") });
    const frame = Object.assign(create(tag, ...classes), { id: this.id });
    if (!this.hasFrame) return frame;
    frame.append(frameHeader(), controlsMenu(), create(window.contentTag, "window-content", ...window.contentClasses));
    if (window.resizable) frame.append(create("div", "window-resize-handle"));
    return frame;
  }

  _updateFrame({ window: { title, icon, controls, detached } = {} }: RenderOptions): void {
    if (title !== undefined) find(this.element, ".window-title").textContent = title;
    if (icon) find(this.element, ".window-icon").className = `window-icon fa-fw ${icon}`;
    if (!controls && detached === undefined) return;
    const shown = this._getHeaderControls().filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    find(this.element, ".controls-dropdown").replaceWith(controlsMenu({ controls: shown }));
    find(this.element, "[data-action=toggleControls]").classList.toggle("hidden", shown.length === 0);
  }

  _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error(`${this.constructor.name} is not renderable: it does not define _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} does not define _replaceHTML.`, { cause: { result, content } });
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onDetach(_from: Document, _to: Document): void {}
  _onAttach(_from: Document, _to: Document): void {}

  _attachFrameListeners(): void {
    const { element, form } = this;
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    element.addEventListener("dblclick", (event) => {
      if (closest(event, ".window-header")) void (this.minimized ? this.maximize() : this.minimize());
    });
    element.addEventListener("pointerdown", (event) => {
      this.bringToFront();
      followPointer(event, element, (position) => this.setPosition(position));
    });
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    this.element
      .querySelector(".controls-dropdown")
      ?.classList.toggle("expanded", name === "toggleControls" && undefined);
    if (!target || !name) return;
    const builtIn: AppOptions["actions"] = {
      close: () => this.close(),
      tab: () => this._onClickTab(event),
      toggleControls: () => undefined,
      ...(isV14() && { detach: () => this.detachWindow(), attach: () => this.attachWindow() }),
    };
    const action = builtIn[name] ?? this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  async #move({ detached, windowId = this.id }: NonNullable<RenderOptions["window"]>): Promise<void> {
    const from = this.element.ownerDocument;
    const host = detached ? await detachedWindow(windowId, this.position) : window;
    if (host.document === from) return;
    this.#windowId = detached ? windowId : undefined;
    this.element.classList.toggle("window-owner", this.#windowId === this.id);
    host.document.body.append(this.element);
    if (detached) host.addEventListener("pagehide", () => this.#windowId === windowId && void this.close());
    this[detached ? "_onDetach" : "_onAttach"](from, host.document);
    for (const child of Array.from(this.#children.values())) await this.renderChild(child);
    closeIfEmpty(from);
  }
}
