/** The games' own words explain themselves, wherever our strings use them. */
import type { Phrase } from "../engine/text/phrase.ts";
import { registerPhraseHelper, t } from "./text.ts";

/** Ids under `terms` in the language files, each with a `word` and what it `means`. */
const termIds = new Set<string>();

let glossary: { pattern: RegExp; meanings: Map<string, string> } | null = null;

export function registerTerms(ids: readonly string[]): void {
  for (const id of ids) termIds.add(id);
  glossary = null;
}

function currentGlossary(): NonNullable<typeof glossary> {
  if (glossary) return glossary;
  const meanings = new Map([...termIds].map((id) => [t(`terms.${id}.word`), t(`terms.${id}.means`)]));
  // The longest first, so that "Task Level" is not read as "Level".
  const words = [...meanings.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${words.join("|") || "(?!)"})s?(?![\\p{L}\\p{N}])`, "gu");
  return (glossary = { pattern, meanings });
}

/** A phrase in pieces, so that our words can be told from those that fill its gaps, which may be a user's. */
function piecesOf({ key, data = {} }: Phrase): { text: string; ours: boolean }[] {
  const gaps = Object.fromEntries(Object.keys(data).map((name) => [name, `\0${name}\0`]));
  return t(key, gaps)
    .split("\0")
    .flatMap((piece, index) => {
      if (index % 2 === 0) return { text: piece, ours: true };
      const value = data[piece] ?? "";
      if (typeof value !== "object") return { text: String(value), ours: false };
      const comma = { text: t("input.comma"), ours: true };
      return [value].flat().flatMap((part, place) => (place ? [comma, ...piecesOf(part)] : piecesOf(part)));
    });
}

function withTermsMarked(text: string): string {
  const { pattern, meanings } = currentGlossary();
  const escape = Handlebars.escapeExpression;
  let html = "";
  let end = 0;
  for (const { 0: written, 1: word = "", index } of text.matchAll(pattern)) {
    const means = escape(meanings.get(word) ?? "");
    html += `${escape(text.slice(end, index))}<dfn class="ff-term" tabindex="0" aria-description="${means}" data-tooltip-text="${means}">${escape(written)}</dfn>`;
    end = index + written.length;
  }
  return html + escape(text.slice(end));
}

function meaningsIn(words: Phrase): string {
  const { pattern, meanings } = currentGlossary();
  const found = piecesOf(words).flatMap(({ text, ours }) =>
    ours ? [...text.matchAll(pattern)].map(([, word = ""]) => word) : [],
  );
  return [...new Set(found)].map((word) => t("terms.entry", { word, means: meanings.get(word) ?? "" })).join(" ");
}

/**
 * `{{ffTerms …}}` is `{{ffText …}}` with each term marked. Inside a button, where nothing else may take the focus, give the
 * button `data-tooltip-text="{{ffMeanings …}}"` instead.
 */
export function registerTermHelpers(): void {
  registerPhraseHelper("ffTerms", (words) => {
    const html = piecesOf(words).map(({ text, ours }) => (ours ? withTermsMarked : Handlebars.escapeExpression)(text));
    return new Handlebars.SafeString(html.join(""));
  });
  registerPhraseHelper("ffMeanings", meaningsIn);
}
