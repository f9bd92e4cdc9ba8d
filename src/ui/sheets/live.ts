import { attempt } from "../../host/text.ts";
import { templatePath } from "../templates.ts";
import { type App, fitWindow } from "../windows.ts";
import { holdDraft, morphKeepingDrafts, watchDrafts } from "./drafts.ts";
import { closeEditor, openEditorIn } from "./prose.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/**
 * A Handlebars application that others may redraw while its user types. Parts are repainted in place, and each field is
 * stored alone, by the subclass's `saveField`, when it changes.
 */
export function LiveApplication<Base extends foundry.applications.api.HandlebarsApplicationMixin.BaseClass>(
  base: Base,
): Base {
  abstract class Live extends HandlebarsApplicationMixin(base as unknown as typeof ApplicationV2) {
    static override DEFAULT_OPTIONS = {
      classes: ["fourfold"],
      tag: "form",
      window: { resizable: true },
      form: { handler: async (): Promise<void> => {} },
    };

    #prose = "";

    abstract saveField(field: HTMLInputElement): Promise<unknown>;

    /** What is still being typed is stored first. */
    override close(options?: object): Promise<this> {
      if (this.rendered) {
        this.element.querySelector<HTMLElement>("input:focus")?.blur();
        closeEditor(this.element);
      }
      return super.close(options) as Promise<this>;
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      fitWindow(this);
      watchDrafts(this.element);
      // The rich text is not redrawn while its editor is open, and closing it unchanged writes nothing.
      this.element.addEventListener("close", () => void this.render(), { capture: true });
      this.element.addEventListener("change", ({ target }) => void this.#save(target as HTMLInputElement));
    }

    /** Templates disable their own controls: Foundry would take the tabs from an observer too. */
    protected _toggleDisabled(): void {}

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const fresh = Object.entries(parts).filter(([id, next]) => {
        const live = content.querySelector(`[data-application-part="${id}"]`);
        if (id === "prose") {
          // The rich text editor manages its own children, so it is replaced whole or left alone.
          if (live && (next.innerHTML === this.#prose || openEditorIn(live))) return false;
          this.#prose = next.innerHTML;
          return true;
        }
        if (live) morphKeepingDrafts(live, next);
        return !live;
      });
      super._replaceHTML(Object.fromEntries(fresh), content, options);
    }

    async #save(field: HTMLInputElement): Promise<void> {
      if (!field.matches("[name]:not(prose-mirror *)")) return;
      await holdDraft(field, () => attempt(() => this.saveField(field).then(() => true)));
      await this.render();
    }
  }
  return Live as never;
}

/** Redraws an application and its title until it closes, once for each batch of these hooks that `concerns` it. */
export function redrawOn(app: App, hooks: Hooks.HookName[], concerns = (..._told: unknown[]): boolean => true): void {
  let due = false;
  const redraw = (...told: unknown[]): void => {
    if (due || !concerns(...told)) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      void app.render({ window: { title: app.title } });
    });
  };
  for (const hook of hooks) Hooks.on(hook, redraw);
  app.addEventListener("close", () => hooks.forEach((hook) => Hooks.off(hook, redraw)), { once: true });
}

/** Puts the focus in a field that has just been added, so that typing replaces its text. */
export function selectField(app: App | undefined, selector: string): void {
  const field = app?.element?.querySelector<HTMLInputElement>(selector);
  field?.focus();
  field?.select();
}

/** Foundry takes sizes in pixels, which do not follow its Font Size setting by themselves. */
export function pixels(rems: number): number {
  return rems * parseFloat(getComputedStyle(document.documentElement).fontSize);
}

export function templateOf(name: string): string {
  return templatePath(`sheets/${name}`);
}
