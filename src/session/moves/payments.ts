import { namedIn } from "../../engine/record/consequences.ts";
import { type Payment, paymentsIn } from "../../engine/record/ledger.ts";
import { fateOf } from "../../engine/record/replay.ts";
import { isStandingIn } from "../../engine/record/standing.ts";
import { isCharacter } from "../../models/items.ts";
import { type Card, isCard, type RecordDocument } from "../../models/records.ts";
import { actorByUuid, characters, owns } from "../actors/actors.ts";
import { refundEntry } from "../actors/points.ts";

export interface StandingPayment {
  actor: Actor.OfType<"character">;
  key: string;
  payment: Payment;
}

export function isGone(document: RecordDocument): boolean {
  return isCard(document) && !game.messages.has(document.id);
}

/** Read as stored, so that no card is replayed for it. */
function seatedOn({ system }: Card): string[] {
  const { seats } = system.setup as { seats?: ({ actor?: unknown } | null)[] };
  return Array.isArray(seats) ? seats.map((seat) => seat?.actor).filter((uuid) => typeof uuid === "string") : [];
}

/** A copy of a character has the same ledger, but must not be refunded. Before format 3 a payment named no payer. */
function isOwnPayment({ actor, key, payment: { move } }: StandingPayment, cards: Card[] | undefined): boolean {
  if (move.payer) return move.payer === actor.uuid;
  const card = cards?.find(({ id }) => id === move.card) ?? game.messages.get(move.card);
  const record = isCard(card) && !isStandingIn(card.system.moves, key) && card.system.state;
  return !record || !record.stored.has(key) || namedIn(record).includes(actor.uuid!);
}

/** The payments that stand in the ledgers of this user's characters; with cards, only those made for them. */
export function paymentsOf(user: User.Implementation, cards?: Card[]): StandingPayment[] {
  const ids = cards && new Set(cards.map(({ id }) => id));
  // An unlinked token's actor is in no directory, and can still have been awarded.
  const seated = [...new Set(cards?.flatMap(seatedOn))].map(actorByUuid).filter(isCharacter);
  return [...new Set([...characters(), ...seated])]
    .filter((actor) => owns(user, actor))
    .flatMap((actor) =>
      paymentsIn(actor.system.ledger, (id) => !ids || ids.has(id)).map(([key, payment]) => ({ actor, key, payment })),
    )
    .filter((paid) => isOwnPayment(paid, cards));
}

/** Whether its move stands, found without replaying the card. That is so for nearly every payment. */
export function isPlainlyStanding(card: Card, { key }: StandingPayment): boolean {
  return isStandingIn(card.system.moves, key);
}

/** Refunds a payment whose move lost or was undone, or is not on a card that has been deleted. */
export async function settlePayment(card: Card, paid: StandingPayment): Promise<void> {
  const record = !isPlainlyStanding(card, paid) && card.system.state;
  const fate = record && fateOf(record, paid.key, paid.payment.move);
  if (fate === "lost" || fate === "undone" || (fate === "open" && isGone(card)))
    await refundEntry(paid.actor, paid.key);
}

/**
 * Settles the payments for cards that `writer` has just changed or deleted, reading each ledger once. The writer is
 * known to be awake, and refunds if they may. Otherwise every owner does, which makes one and the same refund.
 */
export async function settleCards(cards: Card[], writer: User.Implementation | undefined): Promise<void> {
  if (writer?.isGM && writer !== game.user) return;
  const byId = new Map(cards.map((card) => [card.id, card]));
  for (const paid of paymentsOf(game.user, cards)) {
    const card = byId.get(paid.payment.move.card);
    if (card && (writer === game.user || !writer || !owns(writer, paid.actor))) await settlePayment(card, paid);
  }
}
