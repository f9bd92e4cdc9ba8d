import type { Range } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import { figure, type Phrase, Problem } from "./phrase.ts";

/** What two spellings of one name have in common, whatever their case, spacing or way of writing accents. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").trim().replaceAll(/\s+/g, " ").toLowerCase();
}

/** A whole number as people type it, or null if the text is anything else. */
export function wholeNumber(text: string): number | null {
  const match = /^([+\-−‐-—])?\s*(\d+)$/.exec(text.normalize("NFKC").trim());
  if (!match) return null;
  const size = Number(match[2]);
  return match[1] && match[1] !== "+" ? 0 - size : size;
}

/** Throws a Problem that names the field and its range. */
export function readNumber(text: string, field: Phrase, { min, max }: Range): number {
  const value = wholeNumber(text);
  if (value === null || value < min || value > max) {
    throw new Problem("input.number", { field, min: figure(min), max: figure(max) });
  }
  return value;
}

/** Throws a Problem that names the limit. */
export function readText(text: string): string {
  const trimmed = text.trim();
  if (trimmed.length > LIMITS.text) throw new Problem("input.long", { limit: LIMITS.text });
  return trimmed;
}

export function readRequiredText(text: string, field: Phrase): string {
  const words = readText(text);
  if (!words) throw new Problem("card.blank", { field });
  return words;
}

/** A choice that is no longer offered gives way to `initial`, and that to the first option. */
export function chosenAmong(options: { value: string }[], chosen?: string, initial?: string | null): string {
  const offered = (wanted?: string | null): string | undefined => options.find(({ value }) => value === wanted)?.value;
  return offered(chosen) ?? offered(initial) ?? options[0]?.value ?? "";
}
