import { type Phrase, phrase, type PhraseData, Problem } from "../engine/text/phrase.ts";
import { isRaceOverDocument } from "./races.ts";

type Translate = (words: string | Phrase, data?: PhraseData) => string;

/** `format` gives the text of one key, with its gaps filled. */
export function translator(format: (key: string, gaps: Record<string, string>) => string): Translate {
  const fill = (value: PhraseData[string]): string => {
    if (Array.isArray(value)) return value.map((part) => translate(part)).join(translate("input.comma"));
    return typeof value === "object" ? translate(value) : String(value);
  };
  const translate: Translate = (words, data = {}) => {
    if (typeof words !== "string") return translate(words.key, words.data);
    return format(words, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, fill(value)])));
  };
  return translate;
}

/** Plain text in this user's language, never HTML. `format` is the one call that fills gaps on both generations. */
export const t = translator((key, gaps) => game.i18n.format(`FOURFOLD.${key}`, gaps));

/** A template helper that is given a phrase, or a language key with `name=value` for each gap. */
export function registerPhraseHelper(name: string, word: (words: Phrase) => string | Handlebars.SafeString): void {
  Handlebars.registerHelper(name, (words: string | Phrase | Handlebars.SafeString, { hash }: { hash: PhraseData }) => {
    // Foundry's `concat` gives a SafeString.
    const isKey = typeof words === "string" || words instanceof Handlebars.SafeString;
    return word(isKey ? phrase(words.toString(), hash) : words);
  });
}

/** Handlebars escapes what `{{ffText …}}` returns. */
export function registerTextHelper(): void {
  registerPhraseHelper("ffText", t);
}

export function explain(error: unknown): string {
  if (error instanceof Problem) return t(error.phrase);
  if (isRaceOverDocument(error)) return t("session.raced");
  return error instanceof Error ? error.message : String(error);
}

/** A notification is HTML, and these words may hold a user's. */
export function warn(words: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(words), { console: false });
}

export function inform(words: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(words), { console: false });
}

/** Runs something that a user asked for, and tells them why if it cannot be done. */
export async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    if (isRaceOverDocument(error)) return undefined;
    if (!(error instanceof Problem)) console.error(error);
    warn(explain(error));
    return undefined;
  }
}

/** A user's words as HTML that Foundry will not turn into rolls or links. A span splits each opening mark from its text. */
export function inertHTML(words: string): string {
  return foundry.utils.escapeHTML(words).replaceAll(/[[@]|&amp;|:(?=\/\/)/g, '<span class="ff-inert">$&</span>');
}
