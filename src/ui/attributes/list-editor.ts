import { isSameName } from "../../engine/text/attribute-list.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { catchUp } from "../../host/races.ts";
import { inform, t } from "../../host/text.ts";
import { isCarryUnfinished } from "../../models/attribute-lists.ts";
import { attributesOf } from "../../models/items.ts";
import { attributeProcedureIds, inUse, procedureModels, switchOf } from "../../models/procedures.ts";
import { characters } from "../../session/actors/actors.ts";
import type { ListEdits } from "../../session/actors/carry-attributes.ts";
import { requireKnownFormat } from "../../session/format.ts";
import { guardedActions } from "../sheets/actions.ts";
import { LiveApplication, templateOf } from "../sheets/live.ts";
import { templatePath } from "../templates.ts";
import { type App, showWindow } from "../windows.ts";
import { characterNumberFields, readCharacterNumber } from "./character-numbers.ts";
import { ListDraft } from "./list-draft.ts";
import { listTableWindow } from "./list-table.ts";
import { type Choice, ListReview } from "./review.ts";
import { exportSetting, readSettingFile, type RuleChange } from "./setting-file.ts";

function rowIdAt(element: Element): string {
  return element.closest<HTMLElement>("[data-row]")?.dataset.row ?? "";
}

function rowsOf({ rows, dropped }: ListDraft): object[] {
  const labelled = rows.map((row, index) => ({
    ...row,
    label: row.name || t("attributes.row", { number: index + 1 }),
  }));
  return labelled.map((row) => {
    const { was, name } = row;
    // A row with a name that the list did not have may be a rename, and only the GM knows.
    const origins = was && isSameName(was.name, name) ? [] : [was ?? [], dropped].flat();
    return {
      ...row,
      origins: origins.map((listed) => ({ ...listed, chosen: listed === was })),
      opposers: labelled.flatMap(({ id, label }) => (id === row.id ? [] : { id, label, chosen: id === row.opposer })),
    };
  });
}

/** The GM's window for the world's attributes. Nothing is stored before the last button. */
export class AttributeListEditor extends LiveApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ff-attributes"],
    window: { title: "FOURFOLD.attributes.title" },
    position: { width: 820, height: 680 },
    actions: guardedActions<AttributeListEditor>({
      show(editor, { dataset }) {
        editor.#game = dataset.procedure;
        return editor.render();
      },
      async add(editor) {
        const row = editor.#shown?.add();
        await editor.render();
        editor.element.querySelector<HTMLElement>(`[name="${row?.id}.name"]`)?.focus();
      },
      async move(editor, target) {
        editor.#shown?.move(rowIdAt(target), Number(target.dataset.step));
        await editor.render();
        target.focus();
      },
      remove(editor, target) {
        editor.#shown?.remove(rowIdAt(target));
        return editor.render();
      },
      take(editor) {
        const actor = game.actors.get(editor.element.querySelector<HTMLSelectElement>("[name=source]")?.value ?? "");
        if (actor) editor.#shown?.takeFrom(actor);
        return editor.render();
      },
      table: (editor) => editor.#openTable(),
      export(editor) {
        if (editor.#isEdited) throw new Problem("settingFile.unsaved");
        exportSetting();
      },
      import: (editor) => editor.element.querySelector<HTMLElement>("[type=file]")?.click(),
      async review(editor) {
        const review = await editor.#startReview();
        return review.reachesActors || editor.#isImport ? editor.#turnTo(review) : editor.#save(review);
      },
      back: (editor) => editor.#turnTo(undefined),
      save: (editor) => editor.#review && editor.#save(editor.#review),
      keep(editor) {
        editor.#isAskingToClose = false;
        return editor.render();
      },
      cancel: (editor) => editor.close({ discard: true }),
    }),
  };

  static PARTS = {
    body: {
      template: templatePath("attributes/editor"),
      templates: [templateOf("tools"), templatePath("attributes/list"), templatePath("attributes/review")],
    },
  };

  #drafts = attributeProcedureIds().map((procedure) => new ListDraft(procedure));
  /** By the name of the setting. */
  readonly #rules = new Map<string, RuleChange>();
  /** What the GM has chosen in the review. It outlasts Back. */
  readonly #byHand = new Map<string, Choice>();
  #game: string | undefined;
  #source = "";
  #review: ListReview | undefined;
  #table: App | undefined;
  #isImport = false;
  #isSaving = false;
  #isAskingToClose = false;

  get #ruleChanges(): RuleChange[] {
    return [...this.#rules.values()].filter(({ setting, value }) => setting.value !== value);
  }

  get #isEdited(): boolean {
    return this.#ruleChanges.length > 0 || this.#drafts.some(({ isEdited }) => isEdited);
  }

  /** The games that are in use, or that an import would switch on or change. */
  get #tabs(): ListDraft[] {
    return this.#drafts.filter(
      ({ procedure, isEdited }) => isEdited || (this.#rules.get(switchOf(procedure).name)?.value ?? inUse(procedure)),
    );
  }

  get #shown(): ListDraft | undefined {
    return this.#tabs.find(({ procedure }) => procedure === this.#game) ?? this.#tabs[0];
  }

  /** With unsaved changes the cross asks first, and Escape does nothing, since Foundry closes every window with it. */
  override async close(options: { closeKey?: boolean; discard?: boolean } = {}): Promise<this> {
    const isTyping = !!this.element?.querySelector("[data-draft]");
    if (options.discard || this.#isSaving || !(isTyping || this.#isEdited)) {
      await this.#table?.close();
      await super.close(options);
    } else {
      this.#isAskingToClose = !options.closeKey;
      await this.render();
    }
    return this;
  }

  async saveField(field: HTMLInputElement): Promise<void> {
    const value = field.type === "checkbox" ? field.checked : field.value;
    const row = rowIdAt(field);
    this.#isAskingToClose = false;
    if (row) this.#shown?.change(row, field.name.slice(row.length + 1), value);
    else if (field.type === "file") await this.#import(field);
    else if (field.name === "source") this.#source = field.value;
    else if (this.#review) this.#byHand.set(field.name, value);
    else if (this.#shown) {
      this.#rules.set(field.name, readCharacterNumber(this.#shown.procedure, field));
      // A number that is typed again is wanted, even if an earlier one was unticked in the review.
      this.#byHand.delete(field.name);
    }
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      // A description may have several lines, but only a table has tabs.
      const isTable = ((event.target as Element).matches("textarea") ? /\S\t/ : /\t|\n/).test(text.trim());
      if (!isTable || this.#review) return;
      event.preventDefault();
      void this.#openTable(text);
    });
  }

  protected override async _prepareContext(): Promise<object> {
    const state = { saving: this.#isSaving, closing: this.#isAskingToClose };
    if (this.#review) return { ...state, review: this.#review.context() };
    const draft = this.#shown;
    if (!draft) return state;
    const shown = draft.procedure;
    return {
      ...state,
      shown,
      unfinished: isCarryUnfinished(),
      rows: rowsOf(draft),
      numbers: characterNumberFields(draft, this.#rules),
      tabs: this.#tabs.map(({ procedure }) => ({
        procedure,
        label: t(`sheet.procedures.${procedure}`),
        current: procedure === shown,
      })),
      scale: t(`ratings.${shown}`),
      canAttack: !!procedureModels.get(shown).attributes?.attacking,
      sources: characters()
        .filter((actor) => attributesOf(actor, shown).length)
        .map(({ id, name }) => ({ id, name, chosen: id === this.#source })),
    };
  }

  async #openTable(text?: string): Promise<void> {
    const draft = this.#shown;
    if (!draft) return;
    await this.#table?.close();
    this.#table = listTableWindow(draft, () => this.#turnTo(undefined), text);
    await showWindow(this.#table, this.element);
  }

  async #import(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    // So that the same file can be chosen again.
    field.value = "";
    if (!file) return;
    const { lists, rules } = await readSettingFile(file);
    for (const draft of this.#drafts) {
      const list = lists.get(draft.procedure);
      if (list) draft.import(list);
    }
    for (const rule of rules) this.#rules.set(rule.setting.name, rule);
    this.#isImport = true;
    this.#review = await this.#startReview();
  }

  #turnTo(review: ListReview | undefined): Promise<unknown> {
    this.#review = review;
    return this.render();
  }

  /** Every list is compared with every actor, edited or not, so that whatever was missed is offered again. */
  async #startReview(): Promise<ListReview> {
    await this.#table?.close();
    // A list that was not edited is taken as it now stands.
    this.#drafts = this.#drafts.map((draft) => (draft.isEdited ? draft : new ListDraft(draft.procedure)));
    const edits: ListEdits = new Map();
    for (const draft of this.#drafts) {
      try {
        edits.set(draft.procedure, draft.read());
      } catch (error) {
        this.#game = draft.procedure;
        await this.render();
        throw error;
      }
    }
    const edited = this.#drafts.flatMap(({ procedure, isEdited }) => (isEdited ? procedure : []));
    return new ListReview(edits, edited, this.#ruleChanges, this.#byHand);
  }

  async #save(review: ListReview): Promise<void> {
    requireKnownFormat();
    review.check();
    await catchUp();
    // Not `some`: each draft must take note, or the next save would be refused for the same change.
    if (this.#drafts.filter((draft) => draft.wasOvertaken()).length) {
      await this.#turnTo(undefined);
      throw new Problem("attributes.overtaken");
    }
    this.#isSaving = true;
    await this.render();
    const bar = this.element.querySelector("progress");
    try {
      await review.save((done) => bar?.setAttribute("value", String(done)));
    } catch (error) {
      // The lists that were stored start afresh, and the others stay as they were typed.
      this.#drafts = this.#drafts.map((draft) => (draft.wasOvertaken() ? new ListDraft(draft.procedure) : draft));
      this.#isSaving = false;
      await this.#turnTo(undefined);
      throw error;
    }
    await this.close({ discard: true });
    inform(t("attributes.saved"));
  }
}

export function registerAttributeMenu(): void {
  game.settings.registerMenu("fourfold", "attributes", {
    name: "FOURFOLD.attributes.title",
    label: "FOURFOLD.attributes.open",
    hint: "FOURFOLD.attributes.hint",
    icon: "fa-solid fa-list",
    type: AttributeListEditor,
    restricted: true,
  });
  Hooks.once("ready", () => {
    if (game.user.isGM && isCarryUnfinished())
      ui.notifications.warn(t("attributes.unfinishedAtStart"), { permanent: true, console: false });
  });
}
