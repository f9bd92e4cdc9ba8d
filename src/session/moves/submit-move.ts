import { LIMITS } from "../../engine/limits.ts";
import { seatContext, viewerContext } from "../../engine/record/context.ts";
import { pointChangeOf, refusalOf } from "../../engine/record/judge.ts";
import type { Move } from "../../engine/record/move.ts";
import type { Intent, RecordState } from "../../engine/record/rules.ts";
import { phrase, Problem, verbatim } from "../../engine/text/phrase.ts";
import { type Card, isCard, type RecordDocument } from "../../models/records.ts";
import { isNewerWorld } from "../../models/settings.ts";
import { actorByUuid } from "../actors/actors.ts";
import { rollIntent } from "../posting/dice.ts";
import { requireKnownFormat } from "../format.ts";
import { type Failure, keepersOf } from "./keeper.ts";
import { fateOn, isOversized, sendMove } from "./move-socket.ts";
import { isGone, isPlainlyStanding, paymentsOf, settlePayment, type StandingPayment } from "./payments.ts";
import { newKey, refundEntry, writeEntry } from "../actors/points.ts";
import { viewerOf } from "../screen/viewer.ts";

/** The keys of this tab's moves that are under way, by record and seat. */
const underWay = new Map<string, string>();

function refused(refusal: Failure): Problem {
  return new Problem(`refusals.${refusal}`, { limit: LIMITS.moves });
}

/** Names those who were asked. If that was only this user, it is the server that is silent. */
function unanswered(document: RecordDocument, paid: boolean): Problem {
  const others = keepersOf(document).filter((user) => user !== game.user);
  const who = others.length ? others.map(({ name }) => verbatim(name)) : phrase("refusals.nobody");
  return new Problem(paid ? "refusals.unsettled" : "refusals.silent", { who });
}

function isOpen(card: Card, { key, payment }: StandingPayment): boolean {
  return !isGone(card) && fateOn(card, key, payment.move) === "open";
}

/** The keys of the payments that this tab is trying to close. */
const closing = new Set<string>();

/** A blank move with the same parent decides an open payment either way: one of the two is stored first. */
async function closePayment(card: Card, paid: StandingPayment): Promise<void> {
  if (closing.has(paid.key)) return;
  const { seat, parent } = paid.payment.move;
  let failure: Failure | null = null;
  closing.add(paid.key);
  // It is sent again and again, since a keeper who is asleep or still loading may never get it.
  while (!failure && card.system.keeper && isOpen(card, paid)) {
    failure = await sendMove(card, foundry.utils.randomID(), { seat, parent, kind: "blank", data: {} });
  }
  closing.delete(paid.key);
  // If the card cannot be written to, a refund is safe: no keeper accepts a move whose payment has been refunded.
  if (failure === "unwritten" && isOpen(card, paid)) await refundEntry(paid.actor, paid.key);
  else await settlePayment(card, paid);
}

/** Settles what a reload or a lost connection left behind. It reads ledgers, never the chat log. */
export function settleLeftovers(): void {
  if (isNewerWorld()) return;
  for (const paid of paymentsOf(game.user)) {
    const { card: id, by } = paid.payment.move;
    const card = game.messages.get(id);
    if (!isCard(card) || isPlainlyStanding(card, paid) || [...underWay.values()].includes(paid.key)) continue;
    const abandoned = by === game.user.id || (game.user.isActiveGM && !game.users.get(by)?.active);
    void (abandoned ? closePayment(card, paid) : settlePayment(card, paid));
  }
}

/** This user's payments for a move in this place. There is one until the move has landed or been refunded. */
function paymentsFor(card: Card, { seat, parent }: Move): StandingPayment[] {
  return paymentsOf(game.user, [card]).filter(
    ({ payment: { move } }) => move.by === game.user.id && move.seat === seat && move.parent === parent,
  );
}

function currentState(document: RecordDocument): RecordState {
  const record = document.system.state;
  requireKnownFormat();
  if (!record || isGone(document)) throw new Problem("refusals.gone");
  if (!document.system.keeper) throw new Problem("card.noKeeper");
  return record;
}

async function rollPayAndSend(
  document: RecordDocument,
  id: string,
  seat: number,
  parent: string,
  intent: Intent,
): Promise<void> {
  const key = newKey(id);
  const viewer = viewerOf(document);
  const before = currentState(document);
  const { data } = await rollIntent(viewerContext(seatContext(before, seat), viewer), intent);
  const move: Move = { seat, parent, kind: intent.kind, data };
  if (isOversized(move)) throw new Problem("refusals.oversized", { limit: LIMITS.message / 1000 });

  // Entering dice by hand can take any time, so the record is read again.
  const record = currentState(document);
  const early = refusalOf(record, move, viewer);
  if (early) throw refused(early);
  const change = pointChangeOf(record, move, viewer.id);
  if (change) {
    const waiting = isCard(document) && paymentsFor(document, move).some(({ key: earlier }) => closing.has(earlier));
    if (waiting) throw unanswered(document, true);
    const { reason, amounts, slot } = change;
    await writeEntry([actorByUuid(change.actor)], key, {
      reason,
      amounts,
      move: {
        card: document.id,
        seat,
        parent,
        by: viewer.id,
        payer: change.actor,
        ...(slot !== undefined && { slot }),
      },
    });
  }

  const worthSending = !isGone(document) && fateOn(document, key, move) === "open";
  const refusal = worthSending ? await sendMove(document, id, move) : null;
  if (change && isCard(document) && fateOn(document, key, move) !== "standing") {
    for (const paid of paymentsFor(document, move).filter((one) => one.key === key)) {
      // If the keepers were silent, the sender is told at once, and the payment is settled in the background.
      if (!refusal && isOpen(document, paid)) void closePayment(document, paid);
      else await closePayment(document, paid);
    }
  }

  // The record says what happened. A refusal only says why.
  const fate = fateOn(document, key, move);
  if (fate === "standing" || fate === "undone") return;
  if (isGone(document)) throw new Problem("refusals.gone");
  if (refusal) throw refused(refusal);
  if (fate === "open") throw unanswered(document, !!change);
  const rival = [...(document.system.state?.steps.values() ?? [])].some(
    (step) => step.move.seat === seat && step.move.parent === parent,
  );
  throw rival ? refused("late") : new Problem("refusals.withdrawn");
}

/**
 * Rolls, pays, sends and settles one move, or throws a Problem that says why it did not land.
 * Resolves false, having done nothing, while this tab has another move under way on the seat.
 */
export async function submitMove(
  document: RecordDocument,
  seat: number,
  parent: string,
  intent: Intent,
): Promise<boolean> {
  const seatId = `${document.uuid} ${seat}`;
  if (underWay.has(seatId)) return false;
  const id = foundry.utils.randomID();
  underWay.set(seatId, newKey(id));
  try {
    await rollPayAndSend(document, id, seat, parent, intent);
    return true;
  } finally {
    underWay.delete(seatId);
  }
}
