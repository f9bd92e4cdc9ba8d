import { throwDice } from "../dice/rolls.ts";
import { type Card, isCard, type RecordDocument, stateOf } from "../models/record-models.ts";
import { newerWorld } from "../models/settings.ts";
import { type Refusal, refusalOf, stakeOf } from "../play/admit.ts";
import { LIMITS } from "../play/limits.ts";
import { Problem } from "../play/phrase.ts";
import { glanceAt, placeOf } from "../play/place.ts";
import type { Intent, State } from "../play/procedure.ts";
import type { Move } from "../play/record.ts";
import { actorAt } from "./cast.ts";
import { deliver, fateOn, isOversized } from "./courier.ts";
import { requireKnownFormat } from "./format.ts";
import { keeperOf } from "./keeper.ts";
import { type Paid, paymentsOf, settle } from "./payments.ts";
import { enter, newKey } from "./points.ts";
import { SEQUELS } from "./sequels.ts";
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
async function close(card: Card, paid: Paid): Promise<void> {
  const { seat, parent } = paid.payment.move;
  if (!isGone(card) && keeperOf(card) && fateOn(card, paid.key, { seat, parent }) === "open") {
    const refusal = await deliver(card, foundry.utils.randomID(), { seat, parent, kind: "blank", data: {} });
    // A keeper whose page is still loading hears nothing, and will not ask.
    if (!refusal && fateOn(card, paid.key, { seat, parent }) === "open") void close(card, paid);
  }
  await settle(card, paid);
}

/** Settles what a reload or a lost connection left behind. It reads ledgers, never the chat log. */
export async function settleLeftovers(): Promise<void> {
  if (newerWorld()) return;
  for (const paid of paymentsOf(game.user)) {
    const { card: id, by } = paid.payment.move;
    const card = game.messages.get(id);
    if (!isCard(card) || [...underWay.values()].includes(paid.key)) continue;
    const abandoned = by === game.user.id || (game.user.isActiveGM && !game.users.get(by)?.active);
    await (abandoned ? close(card, paid) : settle(card, paid));
  }
}

function currentState(document: RecordDocument): State {
  const state = stateOf(document.system);
  requireKnownFormat();
  if (!state || isGone(document)) throw new Problem("refusals.gone");
  if (!keeperOf(document)) throw new Problem("card.noKeeper");
  return state;
}

async function carryOut(
  document: RecordDocument,
  id: string,
  seat: number,
  parent: string,
  intent: Intent,
): Promise<void> {
  const key = newKey(id);
  const viewer = viewerOf(document);
  const before = currentState(document);
  const seen = glanceAt(placeOf(before, seat), viewer).sight.dice;
  const dice = intent.throws && { dice: (await throwDice(before.setup, intent.throws, seen)).faces };
  const move: Move = { seat, parent, kind: intent.kind, data: { ...intent.data, ...dice } };
  if (isOversized({ card: document.id, id, move }))
    throw new Problem("refusals.oversized", { limit: LIMITS.message / 1000 });

  // Entering dice by hand can take any time, so the record is read again.
  const state = currentState(document);
  const early = refusalOf(state, move, viewer);
  if (early) throw refused(early);
  const stake = stakeOf(state, move, viewer.id);
  if (stake) {
    const { reason, amounts } = stake;
    await enter(actorAt(stake.actor), key, {
      reason,
      amounts,
      move: { card: document.id ?? "", seat, parent, by: viewer.id },
    });
  }

  const worthSending = !isGone(document) && fateOn(document, key, move) === "open";
  const refusal = worthSending ? await deliver(document, id, move) : null;
  if (stake && isCard(document) && fateOn(document, key, move) !== "standing") {
    for (const paid of paymentsOf(game.user, document)) if (paid.key === key) await close(document, paid);
  }

  // The record says what happened. A refusal only says why.
  const fate = fateOn(document, key, move);
  if (fate === "standing") return SEQUELS[move.kind]?.(document, move, id);
  if (fate === "undone") return;
  if (isGone(document)) throw new Problem("refusals.gone");
  if (refusal) throw refused(refusal);
  const blanked = Object.values(document.system.moves).some(
    (other) => other.parent === parent && other.kind === "blank" && other.by === viewer.id,
  );
  throw new Problem(
    fate === "open" && stake ? "refusals.unsettled" : fate === "open" || blanked ? "refusals.silent" : "refusals.late",
  );
}

/**
 * Rolls, pays, sends and settles one move, or throws a Problem that says why it did not land.
 * Resolves false, having done nothing, while this tab has another move under way on the seat.
 */
export async function makeMove(
  document: RecordDocument,
  seat: number,
  parent: string,
  intent: Intent,
): Promise<boolean> {
  const lane = `${document.uuid} ${seat}`;
  if (underWay.has(lane)) return false;
  const id = foundry.utils.randomID();
  underWay.set(lane, newKey(id));
  try {
    await carryOut(document, id, seat, parent, intent);
    return true;
  } finally {
    underWay.delete(lane);
  }
}
