import { type Phrase, type PhraseData, Problem } from "../engine/text/phrase.ts";

function fill(value: PhraseData[string]): string {
  if (Array.isArray(value)) return value.map((part) => t(part)).join(t("input.comma"));
  return typeof value === "object" ? t(value) : String(value);
}

/** Plain text, never HTML. `format` is the one call that fills gaps on both generations. */
export function t(words: string | Phrase, data: PhraseData = {}): string {
  if (typeof words !== "string") return t(words.key, words.data);
  const gaps = Object.entries(data).map(([name, value]) => [name, fill(value)] as const);
  return game.i18n.format(`FOURFOLD.${words}`, Object.fromEntries(gaps));
}

/** `{{ffText "topic.key" name=value}}` or `{{ffText phrase}}`. Handlebars escapes what it returns. */
export function registerTextHelper(): void {
  // Foundry's `concat` gives a SafeString.
  Handlebars.registerHelper(
    "ffText",
    (words: string | Phrase | Handlebars.SafeString, { hash }: { hash: PhraseData }) =>
      t(words instanceof Handlebars.SafeString ? words.toString() : words, hash),
  );
}

export function explain(error: unknown): string {
  if (error instanceof Problem) return t(error.phrase);
  return error instanceof Error ? error.message : String(error);
}

/** A notification is HTML, and these words may hold a user's. */
export function warn(words: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(words), { console: false });
}

/** Runs something that a user asked for, and tells them why if it cannot be done. */
export async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Problem)) console.error(error);
    warn(explain(error));
    return undefined;
  }
}

/** A user's words as HTML in which Foundry's enrichers find nothing, since they read one text node at a time. Our own links are not sought across that class either. */
export function inertHTML(words: string): string {
  return foundry.utils.escapeHTML(words).replaceAll(/[[@]|&amp;|:(?=\/\/)/g, '<span class="ff-inert">$&</span>');
}

export function inform(words: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(words), { console: false });
}
