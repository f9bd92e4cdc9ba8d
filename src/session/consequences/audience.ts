/** Revealing everything opens a card to the whole table, and undoing that gives it back to its readers. */
import type { RecordState } from "../../engine/record/rules.ts";
import { flagsOf, type MessageAudience } from "../../models/flags.ts";
import type { Card } from "../../models/records.ts";
import type { DueWrite } from "./handler.ts";

interface AudienceChange {
  readers: MessageAudience;
  /** The card's `audience` flag. */
  earlier: MessageAudience | null;
}

export function isHiddenUnlessRevealed(card: Card): boolean {
  return card.system.isHidden || !!flagsOf(card).audience?.whisper.length;
}

/** Null if the card has the readers that `record` calls for. One that was made private by hand since its reveal stays so. */
export function audienceChange(card: Card, record: RecordState, isRevealing = false): AudienceChange | null {
  const { audience } = flagsOf(card);
  const now = { whisper: card.whisper as string[], blind: card.blind };
  if (record.rulings.state.revealed !== "all") {
    return audience ? { readers: now.whisper.length ? now : audience, earlier: null } : null;
  }
  // If the flag is null while a reveal stands, an undo's write has arrived late and made the card private again.
  return isRevealing || audience === null ? { readers: { whisper: [], blind: false }, earlier: audience ?? now } : null;
}

/** A move's own write brings its audience. This is for when two keepers' writes have crossed. */
export function audienceWrites(card: Card, record: RecordState): DueWrite[] {
  const change = audienceChange(card, record);
  if (!change) return [];
  const changes = { ...change.readers, flags: { fourfold: { audience: change.earlier } } };
  return [{ allowed: card.isOwner, run: (options) => card.update(changes, options) }];
}
