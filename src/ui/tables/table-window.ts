import { Problem } from "../../engine/text/phrase.ts";
import { explain, inform, t } from "../../host/text.ts";
import { guardedActions } from "../sheets/actions.ts";
import { templatePath } from "../templates.ts";
import { fitWindow } from "../windows.ts";
import { TABLE_LIMITS } from "./grid.ts";
import { type Meanings, type Named, readTable, type TableForm, type TableRow, writeTable } from "./table.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Under the preview. Every fault is also marked in its cell. */
const FAULTS_LISTED = 5;

/** What a table is pasted into. Each function is given the chosen one of `choices`. */
interface TableTarget<Row extends Named, Choice extends string> {
  hint: string;
  choices: Choice[];
  label(choice: Choice): string;
  form(choice: Choice): TableForm<Row>;
  /** The words on the button that writes these rows, or null if they would change nothing. */
  offer(rows: TableRow<Row>[], choice: Choice): string | null;
  write(rows: TableRow<Row>[], choice: Choice): Promise<unknown>;
}

/** A box to paste a table in, over a preview. Nothing is written until all of it can be. */
export class TableWindow<Row extends Named, Choice extends string> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "ff-table-window"],
    window: { resizable: true },
    position: { width: 960, height: 680 },
    actions: guardedActions<TableWindow<Named, string>>({
      copy: (app) => app.#copy(),
      write: (app) => app.#write(),
      cancel: (app) => app.close(),
    }),
  };

  static override PARTS = {
    paste: { template: templatePath("tables/paste") },
    preview: { template: templatePath("tables/preview"), scrollable: [".ff-scroll"] },
  };

  readonly #target: TableTarget<Row, Choice>;
  #choice: Choice;
  #text: string;
  readonly #meanings: Meanings = new Map();

  constructor(title: string, target: TableTarget<Row, Choice>, text = "") {
    super({ window: { title } });
    this.#target = target;
    this.#choice = target.choices[0]!;
    this.#text = text;
  }

  /** Foundry's Escape closes every window, and may have been meant for another. */
  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    if (!options.closeKey || !this.#text.trim()) await super.close(options);
    return this;
  }

  protected override async _prepareContext(): Promise<object> {
    const { hint, choices, label } = this.#target;
    return {
      hint,
      limits: t("tables.limits", TABLE_LIMITS),
      choices: choices.map((value) => ({ value, label: label(value), chosen: value === this.#choice })),
      group: `${this.id}-choice`,
      ...this.#preview(),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    fitWindow(this);
    const box = this.element.querySelector("textarea")!;
    box.value = this.#text;
    box.focus();
    this.element.addEventListener("input", ({ target }) => {
      const field = target as HTMLInputElement;
      if (field.type === "radio") this.#choice = field.value as Choice;
      else if (field.dataset.heading) this.#meanings.set(field.dataset.heading, field.value || null);
      else this.#text = field.value;
      void this.render({ parts: ["preview"] });
    });
  }

  #preview(): object {
    const form = this.#target.form(this.#choice);
    const usual = form.columns.flatMap(({ heading, isShorthand }) => (isShorthand ? [] : { text: heading }));
    if (!this.#text.trim()) return { headings: usual };
    try {
      const { headings, rows, unknown, faults, notes } = readTable(this.#text, form, this.#meanings);
      return {
        headings,
        rows,
        notes,
        unknown: unknown.map((heading) => {
          const meaning = this.#meanings.get(heading);
          const options = usual.slice(1).map(({ text }) => ({ text, chosen: text === meaning }));
          return { heading, options, isOpen: meaning === undefined, isLeftOut: meaning === null };
        }),
        faults: faults.slice(0, FAULTS_LISTED),
        moreFaults: Math.max(0, faults.length - FAULTS_LISTED),
        ...(!faults.length && { isRead: true, offer: this.#target.offer(rows, this.#choice) }),
      };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { faults: [explain(error)] };
    }
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(writeTable(this.#target.form(this.#choice)));
    inform(t("tables.copied"));
  }

  async #write(): Promise<unknown> {
    // The world may have changed since the preview.
    const { rows, faults } = readTable(this.#text, this.#target.form(this.#choice), this.#meanings);
    if (faults.length) return this.render({ parts: ["preview"] });
    await this.#target.write(rows, this.#choice);
    return this.close();
  }
}
