import { flagsOf } from "../../models/flags.ts";
import { type Card, isCard, type RecordDocument } from "../../models/records.ts";
import type { ConsequenceHandler } from "./consequence-handler.ts";

type MessageAudience = Pick<Card, "whisper" | "blind">;

function earlierAudience(card: Card): MessageAudience | null {
  return flagsOf<{ audience: MessageAudience | null }>(card).audience ?? null;
}

/** Just after a reveal is undone, its card is still public, and its conditions must go all the same. */
export function isHiddenUnlessRevealed(document: RecordDocument): boolean {
  return document.system.isHidden || (isCard(document) && !!earlierAudience(document));
}

/** Revealing everything opens a card to the whole table, and undoing that gives it back to its readers. */
export const AUDIENCE_HANDLER: ConsequenceHandler = {
  async apply(document) {
    if (!isCard(document) || !document.whisper.length) return;
    const audience = { whisper: document.whisper, blind: document.blind };
    const changes: object = { whisper: [], blind: false, flags: { fourfold: { audience } } };
    await document.update(changes);
  },
  async takeBack(document) {
    const audience = isCard(document) && earlierAudience(document);
    const changes: object = { ...audience, flags: { fourfold: { audience: null } } };
    if (audience) await document.update(changes);
  },
};
