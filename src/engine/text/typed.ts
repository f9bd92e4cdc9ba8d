import type { Range } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import { figure, type Phrase, Problem } from "./phrase.ts";

/** What keyboards, word processors and web pages make of the same text. Accents count, and so do kinds of kana. */
function plain(text: string): string {
  return (
    text
      // U+0640 only stretches Arabic letters.
      .replaceAll(/[\p{Default_Ignorable_Code_Point}\u0640]/gu, "")
      // Before NFKC, which makes a space and an accent of it.
      .replaceAll("´", "'")
      .normalize("NFKC")
      .replaceAll(/[`‘’‚‛‹›′ʹʻʼ׳]/g, "'")
      .replaceAll(/[“”„‟«»「」『』״]|''/g, '"')
      .replaceAll(/\s+/g, " ")
      .replaceAll(/ ?[\p{Pd}−] ?/gu, "-")
      .trim()
  );
}

/** Going through capitals joins ß with ss, ς with σ and ı with i, which a name in capitals cannot tell apart. */
function foldCase(text: string): string {
  const capitals = text.toLowerCase().toUpperCase().normalize("NFD");
  // The dot of a Turkish İ, and the stress that Greek leaves off its capitals.
  return capitals
    .replaceAll(/(?<=I)\u0307|(?<=\p{Script=Greek}\u0308?)\u0301/gu, "")
    .toLowerCase()
    .normalize("NFC");
}

/** Letters for which two keyboards of one language give different characters: Romanian's, and Persian's. */
const SAME_LETTER: Record<string, string> = { ş: "ș", ţ: "ț", "\u064a": "\u06cc", "\u0643": "\u06a9" };

/** What two spellings of one name have in common, however each was typed or pasted. It is never shown or stored. */
export function nameKey(name: string): string {
  return foldCase(plain(name))
    .replaceAll(/-+/g, "-")
    .replaceAll(/[şţ\u064a\u0643]/g, (letter) => SAME_LETTER[letter]!);
}

/** A whole number as people type it, or null if the text is anything else. */
export function wholeNumber(text: string): number | null {
  const match = /^([+-])? ?(\d+)$/.exec(plain(text));
  if (!match) return null;
  const size = Number(match[2]);
  return match[1] === "-" ? 0 - size : size;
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
