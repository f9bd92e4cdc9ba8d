import { seatContext } from "../../engine/record/context.ts";
import { ruleFor } from "../../engine/record/rights.ts";
import type { RecordState, Step } from "../../engine/record/rules.ts";
import type { Viewer } from "../../engine/record/viewer.ts";
import type { Phrase } from "../../engine/text/phrase.ts";
import { isNewsFor } from "../../engine/view/news.ts";
import { notifyOf } from "../../host/chat.ts";
import { attempt, inform, t } from "../../host/text.ts";
import type { RecordChange } from "../../session/screen/changes.ts";
import { viewerOf } from "../../session/screen/viewer.ts";
import { showSheet } from "../windows.ts";
import { messageShowing } from "./live-cards.ts";
import { showCard } from "./popout.ts";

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

/** What other users' moves have for this GM to hear at once. */
function alertsFor(viewer: Viewer, record: RecordState, steps: Step[]): Phrase[] {
  if (!viewer.gm || !viewer.reader) return [];
  return steps.flatMap(({ move: { seat, kind, data, by } }) =>
    by === viewer.id ? [] : (ruleFor(record, seat, kind)?.alert?.(seatContext(record, seat), data) ?? []),
  );
}

/** Foundry tells of a new message only. This tells whoever must now act on a card, or has been answered on it. */
export function notifyOfChange({ document, created, before, record, steps }: RecordChange): void {
  const message = messageShowing(document);
  if (created || !before || !record) return;
  const viewer = viewerOf(document);
  const alerts = alertsFor(viewer, record, steps);
  for (const words of alerts) inform(t(words));
  // The answer is a click on the card, so one that is not at the foot of the log is brought to hand.
  if (alerts.length && message !== game.messages.contents.at(-1)) {
    void attempt<unknown>(() => (message ? showCard(message) : showSheet(document as Item.Implementation)));
  } else if (message && (alerts.length || isNewsFor(viewer, { before, record, steps }, message.isAuthor)))
    notify(message);
}
