import { RULINGS } from "../record/move.ts";
import { canMove } from "../record/rights.ts";
import type { Intent, MoveKind, Option, RecordTypes, ViewerContext } from "../record/rules.ts";
import type { RulingTypes } from "../record/rulings.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { chosenAmong } from "../text/typed.ts";
import {
  type Button,
  type ButtonAction,
  type ButtonStyle,
  type CardForm,
  type Draft,
  type Field,
  type FormSpec,
  OPEN_FORM,
} from "./controls.ts";

type LazyIntent<Types extends RecordTypes> = Intent<Types> | (() => Intent<Types>);

/** Builds one seat's part of a view, and notes what each of its buttons does. */
export class SeatBuilder<Types extends RecordTypes = RecordTypes> {
  /** Attribute, difficulty, stakes. */
  readonly subtitle: Phrase[] = [];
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
  readonly forms: CardForm[] = [];
  /** The fields of the draft that belong to no form. */
  private readonly looseFields = new Set<string>();
  /** The fields of the form that is being built, or else the loose ones. */
  private currentFields = this.looseFields;

  constructor(
    readonly context: ViewerContext<Types>,
    private readonly draft: Draft,
    private readonly actions: Map<string, ButtonAction>,
  ) {}

  can(kind: MoveKind<Types>): boolean {
    return canMove(this.context, kind);
  }

  id(name: string): string {
    return `${this.context.index}:${name}`;
  }

  drafted(name: string): string | undefined {
    this.currentFields.add(this.id(name));
    return this.draft[this.id(name)];
  }

  button(name: string, label: Phrase, action: ButtonAction, style: ButtonStyle = {}): Button {
    const id = this.id(name);
    if (!style.disabled) this.actions.set(id, action);
    return { id, label, ...style };
  }

  /** A button for a move on this seat. */
  move(name: string, label: Phrase, intent: LazyIntent<Types>, style?: ButtonStyle): Button {
    return this.moveOn(this.context.index, name, label, intent as LazyIntent<RecordTypes>, style);
  }

  /** A button for one of the GM's rulings. */
  ruling(name: string, label: Phrase, intent: LazyIntent<RulingTypes>, style?: ButtonStyle): Button {
    return this.moveOn(RULINGS, name, label, intent, style);
  }

  /** Adds a button for a move, if the viewer can make it. */
  offer(label: Phrase, intent: Intent<Types>, style?: ButtonStyle, list = this.buttons): void {
    if (this.can(intent.kind)) list.push(this.move(intent.kind, label, intent, style));
  }

  /** A button that sets fields of the draft. */
  choice(name: string, label: Phrase, fields: Draft, style?: ButtonStyle): Button {
    const values = Object.fromEntries(Object.entries(fields).map(([field, value]) => [this.id(field), value]));
    return this.button(name, label, { type: "set", values }, style);
  }

  field(name: string, label: Phrase, initial: string, type: Field["type"] = "text"): Field {
    return { name: this.id(name), label, value: this.drafted(name) ?? initial, type };
  }

  select(name: string, label: Phrase, options: Option[], initial?: string): Field {
    const value = chosenAmong(options, this.drafted(name), initial);
    const marked = options.map((option) => ({ ...option, selected: option.value === value }));
    return { name: this.id(name), label, value, type: "select", options: marked };
  }

  /** A button that opens a form in the card. The form is built only while it is open. */
  form(name: string, label: Phrase, style: ButtonStyle, build: () => FormSpec): Button {
    const isOpen = this.draft[OPEN_FORM] === this.id(name);
    const open: ButtonAction = { type: "set", values: { [OPEN_FORM]: this.id(name) } };
    const close: ButtonAction = { type: "set", values: { [OPEN_FORM]: "" } };
    if (isOpen) this.showForm(label, build, this.button("cancel", phrase("card.cancel"), close));
    return this.button(name, label, isOpen ? close : open, { ...style, pressed: isOpen });
  }

  /** A form that is open; without `cancel`, for good. */
  showForm(label: Phrase, build: () => FormSpec, cancel: Button | null = null): void {
    this.currentFields = new Set(cancel ? [OPEN_FORM] : []);
    this.forms.push({ ...build(), label, cancel });
    this.currentFields = this.looseFields;
  }

  private moveOn(
    seat: number,
    name: string,
    label: Phrase,
    intent: LazyIntent<RecordTypes>,
    style?: ButtonStyle,
  ): Button {
    const make = typeof intent === "function" ? intent : (): Intent => intent;
    return this.button(name, label, { type: "move", seat, make, uses: [this.looseFields, this.currentFields] }, style);
  }
}
