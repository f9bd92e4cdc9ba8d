import { isNewsFor } from "../../engine/view/news.ts";
import { notifyOf } from "../../host/chat.ts";
import type { RecordChange } from "../../session/changes.ts";
import { viewerOf } from "../../session/viewer.ts";
import { messageShowing } from "./live-cards.ts";

type Message = ChatMessage.Implementation;

/** How long Foundry leaves a notification card up. It is a live copy, so a second one beside it would add nothing. */
const NOTIFICATION_TIME = 5000;

/** The messages whose notification is up, and whether there has been more news since. */
const showing = new Map<Message, boolean>();

export function noteNotification(message: Message): void {
  showing.set(message, false);
  setTimeout(() => {
    const again = showing.get(message);
    showing.delete(message);
    if (again) notify(message);
  }, NOTIFICATION_TIME);
}

function notify(message: Message): void {
  // Foundry asks neither.
  if (!game.messages.has(message.id ?? "") || !message.visible) return;
  if (showing.has(message)) return void showing.set(message, true);
  notifyOf(message);
  noteNotification(message);
}

/** Foundry tells of a new message only. This tells whoever must now act on a card, or has been answered on it. */
export function notifyOfChange({ document, created, before, record, steps }: RecordChange): void {
  const message = messageShowing(document);
  if (created || !message || !before || !record) return;
  if (isNewsFor(viewerOf(document), { before, record, steps }, message.isAuthor)) notify(message);
}
