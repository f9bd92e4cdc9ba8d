import { LIMITS } from "../engine/limits.ts";
import { seatContext, viewerContext } from "../engine/record/context.ts";
import { pointChangeOf, type Refusal, refusalOf } from "../engine/record/judge.ts";
import type { Move } from "../engine/record/move.ts";
import type { Intent, RecordState } from "../engine/record/rules.ts";
import { Problem } from "../engine/text/phrase.ts";
import { type Card, isCard, type RecordDocument } from "../models/records.ts";
import { isNewerWorld } from "../models/settings.ts";
import { actorByUuid } from "./actors.ts";
import { rollIntent } from "./dice.ts";
import { requireKnownFormat } from "./format.ts";
import { fateOn, isOversized, sendMove } from "./move-socket.ts";
import { paymentsOf, settlePayment, type StandingPayment } from "./payments.ts";
import { newKey, writeEntry } from "./points.ts";
import { procedureSessions } from "./procedures.ts";
import { viewerOf } from "./viewer.ts";

/** The keys of this tab's moves that are under way, by record and seat. */
const underWay = new Map<string, string>();

function refused(refusal: Refusal): Problem {
  return new Problem(`refusals.${refusal}`, { limit: LIMITS.moves });
}

function isGone(document: RecordDocument): boolean {
  return isCard(document) && !game.messages.has(document.id ?? "");
}

/** A blank move with the same parent decides an open payment either way: one of the two is stored first. */
async function closePayment(card: Card, paid: StandingPayment): Promise<void> {
  const { seat, parent } = paid.payment.move;
  if (!isGone(card) && card.system.keeper && fateOn(card, paid.key, { seat, parent }) === "open") {
    const refusal = await sendMove(card, foundry.utils.randomID(), { seat, parent, kind: "blank", data: {} });
    // A keeper whose page is still loading hears nothing, and will not ask.
    if (!refusal && fateOn(card, paid.key, { seat, parent }) === "open") void closePayment(card, paid);
  }
  await settlePayment(card, paid);
}

/** Settles what a reload or a lost connection left behind. It reads ledgers, never the chat log. */
export async function settleLeftovers(): Promise<void> {
  if (isNewerWorld()) return;
  for (const paid of paymentsOf(game.user)) {
    const { card: id, by } = paid.payment.move;
    const card = game.messages.get(id);
    if (!isCard(card) || [...underWay.values()].includes(paid.key)) continue;
    const abandoned = by === game.user.id || (game.user.isActiveGM && !game.users.get(by)?.active);
    await (abandoned ? closePayment(card, paid) : settlePayment(card, paid));
  }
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
  if (isOversized({ card: document.id, id, move }))
    throw new Problem("refusals.oversized", { limit: LIMITS.message / 1000 });

  // Entering dice by hand can take any time, so the record is read again.
  const record = currentState(document);
  const early = refusalOf(record, move, viewer);
  if (early) throw refused(early);
  const change = pointChangeOf(record, move, viewer.id);
  if (change) {
    const { reason, amounts } = change;
    await writeEntry(actorByUuid(change.actor), key, {
      reason,
      amounts,
      move: { card: document.id ?? "", seat, parent, by: viewer.id },
    });
  }

  const worthSending = !isGone(document) && fateOn(document, key, move) === "open";
  const refusal = worthSending ? await sendMove(document, id, move) : null;
  if (change && isCard(document) && fateOn(document, key, move) !== "standing") {
    for (const paid of paymentsOf(game.user, document)) if (paid.key === key) await closePayment(document, paid);
  }

  // The record says what happened. A refusal only says why.
  const fate = fateOn(document, key, move);
  if (fate === "standing")
    return procedureSessions.get(record.rules.procedure).afterMove?.(document, document.system.state!.steps.get(key)!);
  if (fate === "undone") return;
  if (isGone(document)) throw new Problem("refusals.gone");
  if (refusal) throw refused(refusal);
  const blanked = [...(document.system.state?.stored.values() ?? [])].some(
    (other) => other.parent === parent && other.kind === "blank" && other.by === viewer.id,
  );
  throw new Problem(
    fate === "open" && change ? "refusals.unsettled" : fate === "open" || blanked ? "refusals.silent" : "refusals.late",
  );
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
