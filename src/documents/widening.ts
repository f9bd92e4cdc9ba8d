/** When players are given a private card, the same write replaces the names on it with those that players may know. */
import { readRecord, type StoredRecord } from "../engine/record/format.ts";
import { unseenOn } from "../engine/record/unseen.ts";
import { type Card, isCard, replayOrWarn } from "../models/records.ts";
import { speakerFor } from "../session/actors/names.ts";
import { asShownToPlayers } from "../session/posting/unseen.ts";

interface CardChanges {
  whisper?: string[];
  system?: Partial<StoredRecord>;
  speaker?: ChatMessage.CreateData["speaker"];
}

function gainsPlayers(card: Card, whisper: string[]): boolean {
  const isNewPlayer = (id: string): boolean => !card.whisper.includes(id) && !game.users.get(id)?.isGM;
  return card.whisper.length > 0 && (!whisper.length || whisper.some(isNewPlayer));
}

function renameEveryone(card: Card, changes: CardChanges): void {
  const { whisper = card.whisper as string[], system } = changes;
  const widens = gainsPlayers(card, whisper);
  if (!card.system.state || !(widens || system?.moves)) return;
  const stored = readRecord(card.system).setup;
  // Otherwise only a reveal, or the undoing of one, can change a name.
  if (!widens && !unseenOn(stored).size) return;
  const { seats, opponent, against, title } = widens ? asShownToPlayers(stored) : stored;
  const setup = { seats, opponent, against, title };
  if (widens) changes.system = { ...system, setup };
  const after = replayOrWarn({
    setup: { ...card.system.setup, ...setup },
    moves: { ...card.system.moves, ...system?.moves },
  });
  const speaker = after && speakerFor(after.setup, whisper.length ? "gm" : "public", card.author?.name);
  if (speaker && (widens || speaker.alias !== card.speaker.alias)) changes.speaker = speaker;
}

/** It goes after `watchRecords`, which must see the update as it was asked for. */
export function watchWidening(): void {
  Hooks.on("preUpdateChatMessage", (message, changes) => {
    if (isCard(message)) renameEveryone(message, changes as CardChanges);
  });
}
