import { explain, t } from "../../host/text.ts";
import type { Range } from "../../play/limits.ts";
import { phrase, Problem } from "../../play/phrase.ts";
import { readNumber, readText } from "../../play/typed.ts";

/** What the user has entered so far, exactly as typed, by field name. A ticked box is "on". */
export type Values = Record<string, string>;
export type Options<Value extends string = string> = (readonly [value: Value, label: string])[];

export interface Field {
  name: string;
  label: string;
  value: string;
  options?: { value: string; label: string; chosen: boolean }[];
  error?: string;
}

/** Options whose labels are the entries of one language topic. */
export function worded<Value extends string>(topic: string, values: readonly Value[]): Options<Value> {
  return values.map((value) => [value, t(`${topic}.${value}`)]);
}

/**
 * One pass over a dialog. Each method declares a field for the template and returns what it now holds.
 * A field that the user has not touched follows its `initial`. Labels are language keys.
 */
export class Form {
  readonly fields: Record<string, Field> = {};
  valid = true;

  /** Until it is `submitted`, a field that is merely unfinished is not called wrong. */
  constructor(
    readonly values: Values,
    readonly submitted: boolean,
  ) {}

  #field(name: string, label: string, initial: string): Field {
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
    const text = this.read(name, readText);
    if (required && text === "") this.refuse(name, new Problem("card.blank", { field: phrase(label) }));
    return text ?? "";
  }

  /** A choice that is no longer offered gives way to `initial`, and that to the first option. */
  choice<Value extends string>(name: string, label: string, options: Options<Value>, initial?: string | null): Value {
    const offered = (wanted?: string | null): Value | undefined => options.find(([value]) => value === wanted)?.[0];
    const value = offered(this.values[name]) ?? offered(initial) ?? options[0]?.[0] ?? ("" as Value);
    const listed = options.map(([option, words]) => ({ value: option, label: words, chosen: option === value }));
    this.fields[name] = { name, label, value, options: listed };
    return value;
  }

  tick(name: string, initial = false): boolean {
    return this.#field(name, "", initial ? "on" : "").value === "on";
  }
}
