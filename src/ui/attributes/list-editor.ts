import { Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { attributesOf } from "../../models/items.ts";
import { attributeProcedureIds, inUse, procedureModels } from "../../models/procedures.ts";
import { characters } from "../../session/actors/actors.ts";
import { requireKnownFormat } from "../../session/format.ts";
import { guardedActions } from "../sheets/actions.ts";
import { LiveApplication, templateOf } from "../sheets/live.ts";
import { templatePath } from "../templates.ts";
import { ListDraft } from "./list-draft.ts";
import { ListReview } from "./review.ts";

function rowIdAt(element: Element): string {
  return element.closest<HTMLElement>("[data-row]")?.dataset.row ?? "";
}

/** The GM's window for the world's attributes. Nothing is stored before the last button. */
export class AttributeListEditor extends LiveApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ff-attributes"],
    window: { title: "FOURFOLD.attributes.title" },
    position: { width: 720, height: 620 },
    actions: guardedActions<AttributeListEditor>({
      show(editor, { dataset }) {
        editor.#shown = editor.#drafts.find(({ procedure }) => procedure === dataset.procedure);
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
        const actor = game.actors.get(editor.element.querySelector("select")?.value ?? "");
        if (actor) editor.#shown?.takeFrom(actor);
        return editor.render();
      },
      review: (editor) => editor.#review(),
      back(editor) {
        editor.#reviews = undefined;
        return editor.render();
      },
      save: (editor) => editor.#save(editor.#reviews ?? []),
      cancel: (editor) => editor.close(),
    }),
  };

  static PARTS = { body: { template: templatePath("attributes"), templates: [templateOf("tools")] } };

  readonly #drafts = attributeProcedureIds()
    .filter(inUse)
    .map((procedure) => new ListDraft(procedure));
  #shown = this.#drafts.at(0);
  #source = "";
  #reviews: ListReview[] | undefined;

  /** Foundry's Escape closes every window, and may have been meant for another. */
  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    const isTyping = !!this.element?.querySelector("[data-draft]");
    if (!options.closeKey || !(isTyping || this.#drafts.some(({ isEdited }) => isEdited))) await super.close(options);
    return this;
  }

  async saveField(field: HTMLInputElement): Promise<void> {
    const row = this.#shown?.rows.find(({ id }) => id === rowIdAt(field));
    const value = field.type === "checkbox" ? field.checked : field.value;
    if (row && field.name.endsWith(".name")) this.#shown?.rename(row, field.value);
    else if (row) Object.assign(row, { [field.name.slice(row.id.length + 1)]: value });
    else if (field.name === "source") this.#source = field.value;
    else this.#reviews?.find(({ ticks }) => ticks.has(field.name))?.ticks.set(field.name, field.checked);
  }

  protected override async _prepareContext(): Promise<object> {
    const titleOf = (procedure: string): string => t(`sheet.procedures.${procedure}`);
    if (this.#reviews) {
      const games = this.#reviews.map((review) => ({ title: titleOf(review.procedure), lines: review.lines() }));
      return { reviewing: true, games };
    }
    if (!this.#shown) return {};
    const { procedure: shown, rows } = this.#shown;
    return {
      shown,
      rows: rows.map((row, index) => ({ ...row, label: row.name || t("attributes.row", { number: index + 1 }) })),
      tabs: this.#drafts.map(({ procedure }) => ({
        procedure,
        label: titleOf(procedure),
        current: procedure === shown,
      })),
      scale: t(`ratings.${shown}`),
      canAttack: !!procedureModels.get(shown).attributes?.attacking,
      sources: characters()
        .filter((actor) => attributesOf(actor, shown).length)
        .map(({ id, name }) => ({ id, name, chosen: id === this.#source })),
    };
  }

  /** The list in view is reviewed even if it is unchanged, so that it can be carried to characters later. */
  async #review(): Promise<unknown> {
    const reviews: ListReview[] = [];
    for (const draft of this.#drafts.filter((one) => one.isEdited || one === this.#shown)) {
      try {
        reviews.push(new ListReview(draft.procedure, draft.read()));
      } catch (error) {
        this.#shown = draft;
        await this.render();
        throw error;
      }
    }
    if (reviews.every((review) => !review.lines().length)) return this.#save(reviews);
    this.#reviews = reviews;
    return this.render();
  }

  async #save(reviews: ListReview[]): Promise<void> {
    requireKnownFormat();
    const drafts = this.#drafts.filter((draft) => reviews.some(({ procedure }) => procedure === draft.procedure));
    if (drafts.filter((draft) => draft.wasOvertaken()).length) throw new Problem("attributes.overtaken");
    // Closed first, so that a save which fails halfway cannot be repeated on sheets that it has already changed.
    await this.close();
    await Promise.all(reviews.map((review) => review.save()));
    ui.notifications.info(t("attributes.saved"));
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
}
