/** The buttons, fields and forms of a card, as data. */
import type { Range } from "../../rules/checks.ts";
import type { Intent, Option } from "../record/rules.ts";
import { type Phrase, Problem, signed, verbatim } from "../text/phrase.ts";
import { readNumber, readRequiredText } from "../text/typed.ts";

/** One user's half-made choices, by field name, exactly as typed. It never leaves their browser. */
export type Draft = Record<string, string>;

/** The draft's entry for the one form that is open. */
export const OPEN_FORM = "open";

/** What a button does. */
export type ButtonAction =
  /** `discards` names the fields that a Cancel forgets. */
  | { type: "set"; values: Draft; discards?: Set<string> }
  | { type: "fill"; field: string; words: Phrase }
  /** `make` may throw a Problem. `uses` names the fields of the draft that are done with once the move has landed. */
  | { type: "move"; seat: number; make: () => Intent; uses: Set<string>[] }
  /** Opens the roll dialog for the seat. */
  | { type: "dialog"; seat: number };

/** Does what a button does that changes only the draft. */
export function applyToDraft(
  draft: Draft,
  action: Extract<ButtonAction, { type: "set" | "fill" }>,
  translate: (words: Phrase) => string,
): void {
  if (action.type === "set") {
    for (const name of action.discards ?? []) delete draft[name];
    Object.assign(draft, action.values);
    return;
  }
  // The words go after what the user has typed, in place of any that a button put there before.
  const { [action.field]: text = "", [`${action.field} filled`]: filled = "" } = draft;
  const typed = text.endsWith(filled) ? text.slice(0, text.length - filled.length) : text;
  const words = translate(action.words);
  draft[action.field] = `${typed.trimEnd()} ${words}`.trimStart();
  draft[`${action.field} filled`] = words;
}

export interface ButtonStyle {
  icon?: string;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  price?: Phrase;
}

export interface Button extends ButtonStyle {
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
  /** What the form answers. If this changes after the user has typed, they must confirm before they can send. */
  about?: unknown[];
  /** The first is the main one, which Enter presses. */
  submit: Button[];
}

export interface CardForm extends Omit<FormSpec, "about"> {
  /** Stays the same while its buttons change, so that whoever is typing keeps their place. */
  key: string;
  label: Phrase;
  cancel: Button | null;
}

/** Every whole number from `most` down to minus `most`. */
export function signedOptions(most: number): Option[] {
  const values = Array.from({ length: 2 * most + 1 }, (_, index) => most - index);
  return values.map((value) => ({ value: String(value), label: verbatim(signed(value)) }));
}

export function numberIn(field: Field, range: Range): number {
  return readNumber(field.value, field.label, range);
}

/** The text of a field that may not be left blank. */
export function wordsIn(field: Field): string {
  return readRequiredText(field.value, field.label);
}

/** For a live preview: what the fields would give, or what is wrong with them. */
export function previewOf<Result>(build: () => Result): Result | Problem {
  try {
    return build();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** Whether a button makes a move, or opens a form or a dialog that does. */
export function leadsToMove(action: ButtonAction): boolean {
  return action.type === "move" || action.type === "dialog" || (action.type === "set" && !!action.values[OPEN_FORM]);
}
