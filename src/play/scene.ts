import type { Range } from "./limits.ts";
import { type Phrase, phrase, Problem } from "./phrase.ts";
import type { Glance, Intent, Option } from "./procedure.ts";
import { can } from "./rights.ts";
import type { Kind } from "./terms.ts";
import { readNumber, readText } from "./typed.ts";

/** One user's half-made choices on one record, by field name. It never leaves their browser. */
export type Draft = Record<string, string>;

/** What a button does: change the draft, put words in a field, make a move (`make` may throw), or open a dialog. */
export type Act =
  | { set: Draft }
  | { fill: string; words: Phrase }
  /** `uses` names the fields of the draft that are done with once the move has landed. */
  | { seat: number; make: () => Intent; uses: Set<string>[] }
  | { seat: number; ask: true };

export interface Look {
  icon?: string;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  price?: Phrase;
}

export interface Button extends Look {
  id: string;
  label: Phrase;
}

export interface Field {
  name: string;
  label: Phrase;
  value: string;
  type: "text" | "area" | "number" | "select";
  options?: (Option & { selected: boolean })[];
}

export interface FormSpec {
  fields: Field[];
  /** Buttons that change the fields. */
  choices?: Button[];
  /** The choices are short, and stand side by side. */
  row?: boolean;
  notes?: Phrase[];
  submit: Button[];
}

export interface Form extends FormSpec {
  label: Phrase;
  cancel: Button | null;
}

/** The draft's entry for the one form that is open. */
export const OPEN = "open";

/** Builds one seat's part of a view, and notes what each of its buttons does. */
export class Scene<K extends Kind = Kind, Now = unknown> {
  /** Attribute, difficulty, stakes. */
  readonly facts: Phrase[] = [];
  /** The headline when there is no outcome, or beside it. */
  headline: Phrase | null = null;
  /** The outcome that a half-made choice would give. */
  preview: string | null = null;
  /** The sentences under the outcome. */
  readonly remarks: Phrase[] = [];
  readonly buttons: Button[] = [];
  /** Buttons that are always to hand and seldom pressed. */
  readonly asides: Button[] = [];
  /** The GM's less usual buttons. */
  readonly tools: Button[] = [];
  readonly forms: Form[] = [];
  /** The fields of the draft that belong to no form, and those of whatever is being built. */
  private readonly loose = new Set<string>();
  private reading = this.loose;

  constructor(
    readonly at: Glance<K, Now>,
    private readonly draft: Draft,
    private readonly acts: Map<string, Act>,
  ) {}

  can(kind: string): boolean {
    return can(this.at, kind);
  }

  id(name: string): string {
    return `${this.at.index}:${name}`;
  }

  drafted(name: string): string | undefined {
    this.reading.add(this.id(name));
    return this.draft[this.id(name)];
  }

  button(name: string, label: Phrase, act: Act, look: Look = {}): Button {
    const id = this.id(name);
    if (!look.disabled) this.acts.set(id, act);
    return { id, label, ...look };
  }

  move(name: string, label: Phrase, intent: Intent | (() => Intent), look?: Look, seat = this.at.index): Button {
    const make = typeof intent === "function" ? intent : (): Intent => intent;
    return this.button(name, label, { seat, make, uses: [this.loose, this.reading] }, look);
  }

  /** Adds a button for a move, if the viewer can make it. */
  offer(label: Phrase, intent: Intent, look?: Look, list = this.buttons): void {
    if (this.can(intent.kind)) list.push(this.move(intent.kind, label, intent, look));
  }

  /** A button that sets fields of the draft. */
  choice(name: string, label: Phrase, values: Draft, look?: Look): Button {
    const set = Object.fromEntries(Object.entries(values).map(([field, value]) => [this.id(field), value]));
    return this.button(name, label, { set }, look);
  }

  field(name: string, label: Phrase, initial: string, type: Field["type"] = "text"): Field {
    return { name: this.id(name), label, value: this.drafted(name) ?? initial, type };
  }

  select(name: string, label: Phrase, options: Option[], initial?: string): Field {
    const wanted = this.drafted(name) ?? initial;
    const value = (options.find((option) => option.value === wanted) ?? options[0])?.value ?? "";
    const marked = options.map((option) => ({ ...option, selected: option.value === value }));
    return { name: this.id(name), label, value, type: "select", options: marked };
  }

  /** A button that opens a form in the card. The form is built only while it is open. */
  form(name: string, label: Phrase, look: Look, build: () => FormSpec): Button {
    const open = this.draft[OPEN] === this.id(name);
    const close = { set: { [OPEN]: "" } };
    if (open) this.pin(label, build, this.button("cancel", phrase("card.cancel"), close));
    return this.button(name, label, open ? close : { set: { [OPEN]: this.id(name) } }, { ...look, pressed: open });
  }

  /** A form that is open; without `cancel`, for good. */
  pin(label: Phrase, build: () => FormSpec, cancel: Button | null = null): void {
    this.reading = new Set(cancel ? [OPEN] : []);
    this.forms.push({ ...build(), label, cancel });
    this.reading = this.loose;
  }
}

export function numberIn(field: Field, range: Range): number {
  return readNumber(field.value, field.label, range);
}

/** The text of a field that may not be left blank. */
export function wordsIn(field: Field): string {
  const words = readText(field.value);
  if (!words) throw new Problem("card.blank", { field: field.label });
  return words;
}

/** For a live preview: what is wrong with the fields, in place of what they would give. */
export function previewOf(build: () => Phrase[]): Phrase[] {
  try {
    return build();
  } catch (error) {
    if (error instanceof Problem) return [error.phrase];
    throw error;
  }
}
