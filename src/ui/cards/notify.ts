import { seatContext, viewerContext } from "../../engine/record/context.ts";
import { seatRuleFor } from "../../engine/record/rights.ts";
import type { RecordState, Step } from "../../engine/record/rules.ts";
import { knownMove } from "../../engine/record/secrets.ts";
import type { Viewer } from "../../engine/record/viewer.ts";
import { type Phrase, phrase, verbatim } from "../../engine/text/phrase.ts";
import { isNewsFor, newStepsFor } from "../../engine/view/news.ts";
import type { PendingStep } from "../../engine/view/pending.ts";
import { isLogAtEnd, isLogOpen, notifyOf } from "../../host/chat.ts";
import { attempt, inform, t } from "../../host/text.ts";
import type { RecordChange } from "../../session/screen/changes.ts";
import { viewerOf } from "../../session/screen/viewer.ts";
import { waitingOn } from "../../session/screen/waiting.ts";
import { showSheet } from "../windows.ts";
import { isCardInSight, messageShowing } from "./live-cards.ts";
import { showCard } from "./popout.ts";

type Message = ChatMessage.Implementation;

/** How long Foundry leaves a notification card up, in milliseconds. */
const NOTIFICATION_TIME = 5000;

/** The messages whose notification is up, and whether more news has come. That waits, since the card is a live copy. */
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
  // Foundry would show one for a message that is deleted, or is not this user's to see.
  if (!game.messages.has(message.id!) || !message.visible) return;
  if (showing.has(message)) return void showing.set(message, true);
  notifyOf(message);
  noteNotification(message);
}

/** What other users' moves have for this GM to hear at once. */
function alertsFor(viewer: Viewer, record: RecordState, steps: Step[]): Phrase[] {
  if (!viewer.gm || !viewer.reader) return [];
  return steps.flatMap((step) => {
    const { seat, kind, by } = step.move;
    const rule = by === viewer.id ? undefined : seatRuleFor(record, seat, kind);
    const move = rule?.alert && knownMove(viewerContext(seatContext(record, seat), viewer), rule, step);
    return (move && rule.alert?.(move)) ?? [];
  });
}

/** A new record's card is not drawn yet, and will be at the foot of the log. */
function isInView({ document, created }: RecordChange): boolean {
  return created ? isLogOpen() && isLogAtEnd() : isCardInSight(document);
}

function tellOfSteps(due: PendingStep[]): void {
  const words = due.map(({ actor, name, step }) => t(actor ? phrase("turns.step", { name, step }) : step));
  inform(t("turns.notice", { steps: [...new Set(words)].map(verbatim) }));
}

/** In a narrow window, or by the user's choice, Foundry shows only a silent pip. A notice at the top always shows. */
function tellOfTurn(viewer: Viewer, change: RecordChange): void {
  const { created, wasReader, before, record, steps } = change;
  // Whoever has just made a move is looking at the card.
  if (!record || (!created && steps.some(({ move }) => move.by === viewer.id))) return;
  const due = newStepsFor(viewer, { before: created || !wasReader ? null : before, record, steps });
  if (due.length && !isInView(change)) tellOfSteps(due);
}

/** For a player who logs in after they were asked. The GM has the Party panel's list. */
export function tellOfWaitingTurns(): void {
  const own = game.user.isGM || isLogOpen() ? [] : game.actors.filter(({ isOwner }) => isOwner);
  const latest = own.flatMap((actor) => waitingOn(actor).slice(0, 1));
  if (latest.length) tellOfSteps(latest);
}

/** Foundry tells of a new message only. This tells whoever must now act on a card, or has been answered on it. */
export function notifyOfChange(change: RecordChange): void {
  const { document, created, before, record, steps } = change;
  const message = messageShowing(document);
  const viewer = viewerOf(document);
  tellOfTurn(viewer, change);
  if (created || !before || !record) return;
  const alerts = alertsFor(viewer, record, steps);
  for (const words of alerts) inform(t(words));
  // The answer is a click on the card, so one that is not at the foot of the log is brought to hand.
  if (alerts.length && message !== game.messages.contents.at(-1)) {
    void attempt<unknown>(() => (message ? showCard(message) : showSheet(document as Item.Implementation)));
  } else if (message && (alerts.length || isNewsFor(viewer, { before, record, steps }, message.isAuthor)))
    notify(message);
}
