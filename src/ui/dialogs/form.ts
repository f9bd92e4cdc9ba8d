import { phrase } from "../../engine/text/phrase.ts";
import { chosenAmong, readNumber, readRequiredText, readText } from "../../engine/text/typed.ts";
import type { Draft } from "../../engine/view/controls.ts";
import { explain, t } from "../../host/text.ts";
import type { Range } from "../../rules/checks.ts";

export type OptionList<Value extends string = string> = (readonly [value: Value, label: string])[];

export interface DialogField {
  name: string;
  label: string;
  value: string;
  options?: { value: string; label: string; chosen: boolean }[];
  error?: string;
  /** It is not the user's to change. */
  fixed?: boolean;
}

/** Options whose labels are the entries of one language topic. */
export function optionsUnder<Value extends string>(topic: string, values: readonly Value[]): OptionList<Value> {
  return values.map((value) => [value, t(`${topic}.${value}`)]);
}

/**
 * One pass over a dialog. Each method declares a field for the template and returns what it now holds.
 * A field that the user has not touched follows its `initial`. Labels are language keys.
 */
export class DialogForm {
  readonly fields: Record<string, DialogField> = {};
  valid = true;

  /** Until it is `submitted`, a field that is merely unfinished is not called wrong. */
  constructor(
    readonly values: Draft,
    readonly submitted: boolean,
  ) {}

  #field(name: string, label: string, initial: string): DialogField {
    return (this.fields[name] = { name, label, value: this.values[name] ?? initial });
  }

  refuse(name: string, problem: unknown): void {
    const field = this.fields[name]!;
    this.valid = false;
    if (this.submitted || !/^\s*[+\-−]?\s*$/.test(field.value)) field.error = explain(problem);
  }

  /** Null if `reader` throws, which puts its words under the field. */
  read<Result>(name: string, reader: (text: string) => Result): Result | null {
    try {
      return reader(this.fields[name]!.value);
    } catch (problem) {
      this.refuse(name, problem);
      return null;
    }
  }

  /** Null while it is wrong, or `optional` and blank. */
  number(name: string, label: string, range: Range, initial?: number | null, optional = false): number | null {
    const field = this.#field(name, label, String(initial ?? ""));
    if (optional && !field.value.trim()) return null;
    return this.read(name, (text) => readNumber(text, phrase(label), range));
  }

  text(name: string, label: string, initial = "", required = false): string {
    this.#field(name, label, initial);
    return this.read(name, (text) => (required ? readRequiredText(text, phrase(label)) : readText(text))) ?? "";
  }

  choice<Value extends string>(
    name: string,
    label: string,
    options: OptionList<Value>,
    initial?: string | null,
  ): Value {
    const all = options.map(([value, words]) => ({ value, label: words }));
    const value = chosenAmong(all, this.values[name], initial) as Value;
    const listed = all.map((option) => ({ ...option, chosen: option.value === value }));
    this.fields[name] = { name, label, value, options: listed };
    return value;
  }

  fixedTick(name: string, ticked: boolean): boolean {
    this.fields[name] = { name, label: "", value: ticked ? "on" : "", fixed: true };
    return ticked;
  }

  /** A ticked box is "on" in the draft. */
  tick(name: string, initial = false): boolean {
    return this.#field(name, "", initial ? "on" : "").value === "on";
  }
}
