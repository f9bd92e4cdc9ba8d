/** Keeps a link's number off a page in the places that an enricher does not reach. */
import { isStray, linkPattern, readLink, strayPattern } from "../../engine/text/link.ts";
import { t } from "../../host/text.ts";
import { chip, errorChip, labelChip, publicWords } from "./chips.ts";
import { commandIds, readCommand } from "./follow.ts";
import { replaceInPage } from "./page-text.ts";
import { vocabularyOf } from "./vocabulary.ts";

type EnrichmentOptions = foundry.applications.ux.TextEditor.EnrichmentOptions;

/**
 * An enricher is handed one text node at a time, so each link is first made into one. A label is drawn at once, before
 * another enricher can cut the link in two.
 */
function joinLinks(html: string): string {
  return replaceInPage(html, linkPattern(commandIds()), (match) => labelChip(readLink(match, readCommand)) ?? match[0]);
}

/** Done last, when every other package has taken the links that are its own. */
function markStrays(html: string, isForGM = game.user.isGM): string {
  const ids = commandIds();
  const vocabularies = ids.map(vocabularyOf);
  const isAttribute = (name: string): boolean => vocabularies.some((vocabulary) => vocabulary.isAttribute(name));
  return replaceInPage(html, strayPattern(), (match) => {
    if (!isStray(match, ids, isAttribute)) return null;
    if (!isForGM) return chip("span", "dice", match.groups?.label ?? t("commands.roll"));
    const starts = ids.map((id) => `[[/${id}`).join(t("input.comma"));
    return errorChip(`${match[0]} ${t("commands.stray", { starts })}`);
  });
}

/** Plain text as a player may read it. */
export function withLabels(text: string): string {
  const toLabel = (match: RegExpExecArray): string => publicWords(readLink(match, readCommand));
  const html = markStrays(replaceInPage(foundry.utils.escapeHTML(text), linkPattern(commandIds()), toLabel), false);
  return new DOMParser().parseFromString(html, "text/html").body.textContent;
}

export function guardPages(): void {
  CONFIG.ux.TextEditor = class FourfoldTextEditor extends foundry.applications.ux.TextEditor {
    static override async enrichHTML(content: string, options?: EnrichmentOptions): Promise<string> {
      if (!content?.includes("[") || options?.custom === false) return super.enrichHTML(content, options);
      return markStrays(await super.enrichHTML(joinLinks(content), options));
    }
  };

  CONFIG.JournalEntryPage.documentClass = class FourfoldPage<SubType extends JournalEntryPage.SubType> extends (
    JournalEntryPage
  )<SubType> {
    /** A page's own table of contents is made from its text as typed. */
    protected static override _makeHeadingNode(
      ...args: Parameters<(typeof JournalEntryPage)["_makeHeadingNode"]>
    ): ReturnType<(typeof JournalEntryPage)["_makeHeadingNode"]> {
      const heading = super._makeHeadingNode(...args);
      return game.user.isGM ? heading : { ...heading, text: withLabels(heading.text) };
    }
  };
}
