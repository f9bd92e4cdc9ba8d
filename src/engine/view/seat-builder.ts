import { RULINGS } from "../record/move.ts";
import { canMove } from "../record/rights.ts";
import type { Intent, MoveKind, Option, RecordTypes, RulingTypes, ViewerContext } from "../record/rules.ts";
import { sightOf } from "../record/secrets.ts";
import type { Sight } from "../record/sight.ts";
import { openingOf } from "../record/situation.ts";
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

/** The draft's entry for the roll that stood when the open form was opened. */
const OPENED_FOR = "openedFor";

type LazyIntent<Types extends RecordTypes> = Intent<Types> | (() => Intent<Types>);

/** Builds one seat's part of a view, and notes what each of its buttons does. */
export class SeatBuilder<Types extends RecordTypes = RecordTypes> {
  /** Attribute, difficulty, stakes. */
  readonly subtitle: Phrase[] = [];
  /** The card has a heading of its own, so the subtitle names the attribute. */
  hasOwnTitle = false;
  /** The headline when there is no outcome, or beside it. */
  headline: Phrase | null = null;
  /** The outcome that a half-made choice would give. */
  preview: string | null = null;
  /** The viewer has a choice to make in the body, so it stays in sight under a sentence. */
  isChoosing = false;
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
  /** The fields of the form that is being built. */
  private formFields: Set<string> | null = null;
  /** The whole truth, which no view is given. */
  readonly #context: ViewerContext<Types>;
  #sight?: Sight<Types>;

  constructor(
    context: ViewerContext<Types>,
    private readonly draft: Draft,
    private readonly actions: Map<string, ButtonAction>,
  ) {
    this.#context = context;
  }

  /** Made when it is first read, since the builder of the card as a whole has no seat to show. */
  get sight(): Sight<Types> {
    return (this.#sight ??= sightOf(this.#context));
  }

  can(kind: MoveKind<Types>): boolean {
    return canMove(this.#context, kind);
  }

  id(name: string): string {
    return `${this.#context.index}:${name}`;
  }

  drafted(name: string): string | undefined {
    (this.formFields ?? this.looseFields).add(this.id(name));
    return this.draft[this.id(name)];
  }

  /** Reads a switch that no move clears. `name` includes its seat, which can be another's. */
  isOpened(name: string): boolean {
    return this.draft[name] === "open";
  }

  button(name: string, label: Phrase, action: ButtonAction, style: ButtonStyle = {}): Button {
    const id = this.id(name);
    if (!style.disabled) this.actions.set(id, action);
    return { id, label, ...style };
  }

  /** A button for a move on this seat. */
  move(name: string, label: Phrase, intent: LazyIntent<Types>, style?: ButtonStyle): Button {
    return this.moveOn(this.#context.index, name, label, intent as LazyIntent<RecordTypes>, style);
  }

  /** A button for a move that sends what has been drafted outside any form, such as a pick or a muster. */
  moveWithDraft(name: string, label: Phrase, intent: LazyIntent<Types>, style?: ButtonStyle): Button {
    return this.moveOn(this.#context.index, name, label, intent as LazyIntent<RecordTypes>, style, this.looseFields);
  }

  /** A button for one of the GM's rulings. */
  ruling(name: string, label: Phrase, intent: LazyIntent<RulingTypes>, style?: ButtonStyle): Button {
    return this.moveOn(RULINGS, name, label, intent, style);
  }

  /** Adds a button for a move, if the viewer can make it. */
  offer(label: Phrase, intent: Intent<Types>, style?: ButtonStyle, list = this.buttons): void {
    if (this.can(intent.kind)) list.push(this.move(intent.kind, label, intent, style));
  }

  /** Adds a button for the seat's first move, with every default but perhaps the attribute. False if the viewer cannot make it. */
  offerOpening(label: Phrase, style: ButtonStyle, answer?: string): boolean {
    const intent = openingOf(this.#context, { answer });
    if (!intent || !this.can(intent.kind)) return false;
    const name = answer ? `${intent.kind}.${this.buttons.length}` : intent.kind;
    // Made again at the click, with the conditions as they then are.
    this.buttons.push(this.move(name, label, () => openingOf(this.#context, { answer }) ?? intent, style));
    return true;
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

  /**
   * A button that opens a form in the card. The form is built only while it is open, and belongs to the dice that it
   * was opened on. `holdsUp` says whether what is half written in it blocks another move: if so, it cannot be hidden.
   */
  form(name: string, label: Phrase, style: ButtonStyle, build: () => FormSpec, holdsUp?: () => boolean): Button {
    const isChosen = this.draft[OPEN_FORM] === this.id(name);
    const fields = new Set(isChosen ? [OPEN_FORM] : []);
    const isOpen = isChosen || (!!holdsUp && this.buildForm(holdsUp, fields));
    const rollKey = this.#context.record.rules.rollKey(this.#context);
    const values: Draft = isOpen ? { [OPEN_FORM]: "" } : { [OPEN_FORM]: this.id(name), [OPENED_FOR]: rollKey };
    if (isOpen) {
      const spec = this.buildForm(build, fields);
      const cancel = this.button(isChosen ? "cancel" : `${name}.cancel`, phrase("card.cancel"), {
        type: "set",
        values: isChosen ? values : {},
        discards: fields,
      });
      this.addForm(label, spec, cancel, { [OPENED_FOR]: rollKey });
    }
    return this.button(name, label, { type: "set", values }, { ...style, pressed: isOpen });
  }

  /** A form that is always open. */
  showForm(label: Phrase, build: () => FormSpec): void {
    this.addForm(label, this.buildForm(build, new Set()), null, {});
  }

  private buildForm<Built>(build: () => Built, fields: Set<string>): Built {
    this.formFields = fields;
    const spec = build();
    this.formFields = null;
    return spec;
  }

  /** Notes in the draft what a form is about. The note is kept up to date until the user types, and then stays. */
  private noteSubject(key: string, fields: Field[], about: unknown[]): Draft {
    const name = `${key} about`;
    const subject = JSON.stringify(about);
    if (!(name in this.draft) || !fields.some((field) => field.name in this.draft)) this.draft[name] = subject;
    return { [name]: subject };
  }

  /** If the draft was made for something else, the form asks before it can be sent. */
  private addForm(label: Phrase, { about, ...spec }: FormSpec, cancel: Button | null, roll: Draft): void {
    const key = spec.submit[0]?.id ?? "";
    const values = { ...roll, ...(about && this.noteSubject(key, spec.fields, about)) };
    if (spec.submit[0]) spec.submit[0].primary = true;
    const changed = Object.keys(values).find((name) => this.draft[name] !== values[name]);
    if (changed) {
      for (const { id } of spec.submit) this.actions.delete(id);
      const isRoll = changed === OPENED_FOR;
      const goOn = phrase(isRoll ? "card.stillApplies" : "card.goOn");
      spec.notes = isRoll ? [phrase("card.diceChanged")] : [...(spec.notes ?? []), phrase("card.changed")];
      spec.submit = [this.button(isRoll ? "stillApplies" : `goOn.${this.forms.length}`, goOn, { type: "set", values })];
    }
    this.forms.push({ ...spec, key, label, cancel });
  }

  private moveOn(
    seat: number,
    name: string,
    label: Phrase,
    intent: LazyIntent<RecordTypes>,
    style?: ButtonStyle,
    looseFields?: Set<string>,
  ): Button {
    const make = typeof intent === "function" ? intent : (): Intent => intent;
    // A move on the card as a whole closes the GM's tools, which are a loose field of its builder.
    const uses = [this.#context.index === RULINGS ? this.looseFields : looseFields, this.formFields].filter(
      (fields) => !!fields,
    );
    return this.button(name, label, { type: "move", seat, make, uses }, style);
  }
}
