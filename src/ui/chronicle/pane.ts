import { LINE_KINDS, type LineKind } from "../../engine/record/chronicle-line.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import { isCharacter } from "../../models/items.ts";
import { undoRaise } from "../../session/actors/advancement.ts";
import { addNote, editNote, removeNote } from "../../session/actors/notes.ts";
import { confirmRemoval } from "../sheets/confirm.ts";
import { discardDrafts } from "../sheets/drafts.ts";
import type { App } from "../windows.ts";
import { chronicleEntries, type ChronicleEntry, type ChronicleRow } from "./entries.ts";

const PAGE_LENGTH = 30;

const ICONS: Record<LineKind, string> = {
  result: "feather",
  extraordinary: "star",
  assessment: "magnifying-glass",
  test: "mountain",
  advancement: "arrow-up",
  points: "coins",
  note: "pen",
};

interface Line extends Omit<ChronicleRow, "heading" | "words"> {
  key: string;
  kind: LineKind;
  icon: string;
  day: string;
  heading: string;
  words: string[];
}

/** Null for an entry that this user may not know of. */
function lineOf(entry: ChronicleEntry, days: Intl.DateTimeFormat): Line | null {
  const { key, at, kind } = entry;
  const row = entry.row();
  if (!row) return null;
  const day = new Date(at).getTime() > 0 ? days.format(at) : t("chronicle.undated");
  return { ...row, key, kind, icon: ICONS[kind], day, heading: t(row.heading), words: row.words.map((one) => t(one)) };
}

function matches({ day, heading, about, words, who }: Line, sought: string[]): boolean {
  const text = sought.length ? nameKey([day, heading, about, ...words, who].join(" ")) : "";
  return sought.every((word) => text.includes(word));
}

function keyAt(element: Element): string {
  return element.closest("li")?.dataset.key ?? "";
}

/** The chronicle's tab on one sheet: what is sought, which page is shown, and the note that is being written. */
export class ChroniclePane {
  readonly #app: App;
  #search = "";
  #kind = "";
  #page = 0;
  #note = "";

  constructor(app: App) {
    this.#app = app;
  }

  /** Once the sheet has been drawn for the first time. */
  listen(): void {
    const { element } = this.#app;
    element.addEventListener("input", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      if (dataset.chronicle === "note") this.#note = value;
      if (dataset.chronicle !== "search") return;
      this.#search = value;
      this.#page = 0;
      void this.#app.render();
    });
    element.addEventListener("keydown", (event) => {
      const field = event.target as HTMLElement;
      if (event.key !== "Enter" || event.isComposing || !field.dataset.chronicle) return;
      event.preventDefault();
      if (field.dataset.chronicle === "note") field.parentElement?.querySelector("button")?.click();
    });
  }

  context(actor: Actor.Implementation, editable: boolean): object {
    const entries = chronicleEntries(actor);
    const kinds = LINE_KINDS.filter((kind) => entries.some((entry) => entry.kind === kind && entry.row()));
    const chosen = kinds.find((kind) => kind === this.#kind);
    const found = this.#find(chosen ? entries.filter(({ kind }) => kind === chosen) : entries);
    this.#page = Math.min(this.#page, Math.max(Math.ceil(found.length / PAGE_LENGTH) - 1, 0));
    const lines = found.slice(this.#page * PAGE_LENGTH, (this.#page + 1) * PAGE_LENGTH);
    return {
      search: this.#search,
      note: this.#note,
      takesNotes: editable && isCharacter(actor),
      kinds: kinds.map((id) => ({ id, label: t(`chronicle.kinds.${id}`), selected: id === chosen })),
      days: [...Map.groupBy(lines, ({ day }) => day)].map(([day, group]) => ({ day, lines: group })),
      later: this.#page > 0,
      earlier: found.length > (this.#page + 1) * PAGE_LENGTH,
    };
  }

  /** Takes an edited note, or the kind to show. The search and the new note are followed by `listen`. */
  async change(actor: Actor.Implementation, field: HTMLInputElement): Promise<void> {
    const { dataset, value } = field;
    if (dataset.chronicle === "edit" && isCharacter(actor)) await editNote(actor, keyAt(field), value);
    if (dataset.chronicle !== "kind") return;
    this.#kind = value;
    this.#page = 0;
  }

  async act(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
    const { step, does } = button.dataset;
    if (step) return this.#turn(Number(step), button.closest(".ff-pane"));
    if (!isCharacter(actor)) return;
    const key = keyAt(button);
    if (does === "undo") return undoRaise(actor, key);
    if (does === "add") return this.#add(actor, button);
    const question = t("chronicle.removal", { note: button.closest("li")?.querySelector("textarea")?.value ?? "" });
    await confirmRemoval({ title: t("chronicle.removeNote"), question, remove: () => removeNote(actor, key) }, button);
  }

  async #add(actor: Actor.OfType<"character">, button: HTMLElement): Promise<void> {
    const typed = this.#note;
    await addNote(actor, typed);
    // Whatever was typed while it was being stored is the start of the next.
    if (this.#note.startsWith(typed)) this.#note = this.#note.slice(typed.length);
    discardDrafts(button.closest(".ff-pane"));
    this.#search = "";
    this.#page = 0;
    if (this.#kind !== "note") this.#kind = "";
    await this.#app.render();
  }

  async #turn(step: number, pane: Element | null): Promise<void> {
    this.#page = Math.max(this.#page + step, 0);
    await this.#app.render();
    pane?.scrollTo({ top: 0 });
  }

  /** The lines that match the search. It stops at the first of the next page, since wording a line is slow. */
  #find(entries: ChronicleEntry[]): Line[] {
    const days = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "full" });
    const sought = nameKey(this.#search).split(" ").filter(Boolean);
    const found: Line[] = [];
    for (const entry of entries) {
      const line = lineOf(entry, days);
      if (line && matches(line, sought) && found.push(line) > (this.#page + 1) * PAGE_LENGTH) break;
    }
    return found;
  }
}
