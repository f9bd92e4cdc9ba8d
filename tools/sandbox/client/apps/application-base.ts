import type { Data } from "../../shared/objects.ts";
import { closest, find } from "../game/dom.ts";
import { game, ui } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import {
  type AppOptions,
  type FormOptions,
  mergeOptions,
  type RenderOptions,
  type TabGroup,
} from "./application-options.ts";
import { FormDataExtended } from "./form-data.ts";

let lastId = 0;

/** The half of ApplicationV2 that does not draw: options, tabs and forms. */
export abstract class ApplicationBase extends EventTarget {
  static DEFAULT_OPTIONS: Data = {};
  static TABS: Record<string, TabGroup> = {};
  readonly options: AppOptions;
  tabGroups: Record<string, string | undefined> = {};

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
  }

  static inheritanceChain(): (typeof ApplicationBase)[] {
    if (this === ApplicationBase) return [];
    return [this, ...(Object.getPrototypeOf(this) as typeof ApplicationBase).inheritanceChain()];
  }

  abstract get element(): HTMLElement;
  abstract close(options?: Data): Promise<unknown>;

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  get form(): HTMLFormElement | null {
    return this.options.tag === "form" ? (this.element as HTMLFormElement) : null;
  }

  _initializeApplicationOptions(given: Data): AppOptions {
    const classes = (this.constructor as typeof ApplicationBase).inheritanceChain().reverse();
    const defaults = classes
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"))
      .map((Class) => Class.DEFAULT_OPTIONS);
    const options = [...defaults, given].reduce(mergeOptions, { uniqueId: String(++lastId) }) as AppOptions;
    if (options.window.frame) options.classes.unshift("application");
    return options;
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationBase).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabGroup | undefined {
    return (this.constructor as typeof ApplicationBase).TABS[group];
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { group, active, label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, cssClass }] as const;
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string): void {
    find(this.element, `.tabs [data-group="${group}"][data-tab="${tab}"]`);
    for (const element of this.element.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"]`)) {
      const active = element.classList.toggle("active", element.dataset.tab === tab);
      if (element.matches("button")) element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
  }

  async submit(options: Data = {}): Promise<void> {
    const form = this.form as HTMLFormElement;
    await this.options.form.handler?.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _onClickTab(event: MouseEvent): void {
    const link = closest(event, "[data-tab]");
    const { tab = "", group = "" } = link?.dataset ?? {};
    if (event.button === 0 && !link?.classList.contains("active")) this.changeTab(tab, group);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error as Error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected _announce(event: string, ...data: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of (this.constructor as typeof ApplicationBase).inheritanceChain()) {
      Hooks.callAll(`${event}${name}`, this, ...data);
    }
  }
}
