import { attempt } from "../../host/text.ts";
import { runOnce } from "../click-guard.ts";
import { morph } from "../morph.ts";
import { templatePath } from "../templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type App = foundry.applications.api.ApplicationV2.Any;
export type ClickHandler<Self> = (app: Self, target: HTMLElement, event: PointerEvent) => unknown;

let lastEdit: Promise<unknown> = Promise.resolve();

/** Foundry replaces a list whole, so each edit must start from what the one before it left. */
export function inTurn<Result>(edit: () => Promise<Result>): Promise<Result> {
  const result = lastEdit.then(edit);
  // The caller is given the failure; the next edit only waits for it.
  lastEdit = result.catch(() => undefined);
  return result;
}

/** Click actions that explain their refusals. A double click counts once, except on a `data-repeat` button. */
export function guardedActions<Self>(
  handlers: Record<string, ClickHandler<Self>>,
): Record<string, (event: PointerEvent, target: HTMLElement) => Promise<void>> {
  const entries = Object.entries(handlers).map(([name, handler]) => {
    async function run(this: Self, event: PointerEvent, target: HTMLElement): Promise<void> {
      const action = (): Promise<unknown> => attempt(() => handler(this, target, event));
      await (target.hasAttribute("data-repeat") ? action() : runOnce(target, event, action));
    }
    return [name, run] as const;
  });
  return Object.fromEntries(entries);
}

/** What is typed but not yet stored, or was refused, outlives a redraw. */
function keepDrafts(live: Element, next: Element): void {
  for (const { name, value, dataset } of live.querySelectorAll<HTMLInputElement>("[data-draft]")) {
    const field = next.querySelector<HTMLInputElement>(`[name="${name}"]`);
    if (!field) continue;
    field.defaultValue = value;
    field.dataset.draft = dataset.draft;
    if (dataset.draft === "refused") field.setAttribute("aria-invalid", "true");
  }
}

function markDraft({ type, target }: Event): void {
  const field = target as HTMLInputElement;
  if (field.type !== "text") return;
  if (type === "input") field.dataset.draft = "typing";
  else if (field.dataset.draft === "typing") delete field.dataset.draft;
}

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

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      for (const type of ["input", "focusout"]) this.element.addEventListener(type, markDraft);
      this.element.addEventListener("change", ({ target }) => void this.#save(target as HTMLInputElement));
    }

    /** Templates disable their own controls: Foundry would take the tabs from an observer too. */
    protected _toggleDisabled(): void {}

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const fresh = Object.entries(parts).filter(([id, next]) => {
        const live = content.querySelector(`[data-application-part="${id}"]`);
        if (id === "prose") {
          // The rich text editor manages its own children, so it is replaced whole or left alone.
          if (live && (next.innerHTML === this.#prose || live.querySelector("prose-mirror:is([open], .active)")))
            return false;
          this.#prose = next.innerHTML;
          return true;
        }
        if (!live) return true;
        keepDrafts(live, next);
        morph(live, next.innerHTML);
        return false;
      });
      super._replaceHTML(Object.fromEntries(fresh), content, options);
    }

    async #save(field: HTMLInputElement): Promise<void> {
      if (!field.matches("[name]:not(prose-mirror *)")) return;
      const { dataset } = field;
      if (dataset.draft) dataset.draft = "saving";
      const saved = await attempt(() => this.saveField(field).then(() => true));
      if (dataset.draft === "saving") {
        if (saved) delete dataset.draft;
        else dataset.draft = "refused";
      }
      await this.render();
    }
  }
  return Live as never;
}

/** Redraws an application on these hooks until it closes. With `actor`, not for a hook that lists only others. */
export function redrawOn(app: App, hooks: Hooks.HookName[], actor?: string | null): void {
  const redraw = (actors?: unknown): void => {
    if (!actor || !Array.isArray(actors) || actors.includes(actor)) void app.render();
  };
  for (const hook of hooks) Hooks.on(hook, redraw);
  app.addEventListener("close", () => hooks.forEach((hook) => Hooks.off(hook, redraw)), { once: true });
}

export function templateOf(name: string): string {
  return templatePath(`sheets/${name}`);
}

export function showSheet(document: { sheet: unknown } | undefined): Promise<unknown> | undefined {
  return (document?.sheet as App | undefined)?.render({ force: true });
}
