import { type Payment, unrefunded } from "../engine/record/ledger.ts";
import { fateOf } from "../engine/record/replay.ts";
import { isCharacter } from "../models/items.ts";
import type { Card, RecordDocument } from "../models/records.ts";
import { actorByUuid, characters, owns } from "./actors.ts";
import { refundEntry } from "./points.ts";

export interface StandingPayment {
  actor: Actor.OfType<"character">;
  key: string;
  payment: Payment;
}

/** The payments that stand in the ledgers of this user's characters; with a card, only those made for it. */
export function paymentsOf(user: User.Implementation, card?: RecordDocument): StandingPayment[] {
  // An unlinked token's actor is in no directory, and can still have been awarded.
  const seated = ((card && card.system.state?.setup.seats) ?? [])
    .map(({ actor }) => actorByUuid(actor))
    .filter(isCharacter);
  return [...new Set([...characters(), ...seated])]
    .filter((actor) => owns(user, actor))
    .flatMap((actor) =>
      Object.keys(actor.system.ledger).flatMap((key) => {
        const payment = unrefunded(actor.system.ledger, key);
        return payment && (!card || payment.move.card === card.id) ? [{ actor, key, payment }] : [];
      }),
    );
}

/** Refunds a payment whose move lost or was undone, or is not on a card that has been deleted. */
export async function settlePayment(card: Card, { actor, key, payment }: StandingPayment): Promise<void> {
  const record = card.system.state;
  const fate = record && fateOf(record, key, payment.move);
  const deleted = !game.messages.has(card.id ?? "");
  if (fate === "lost" || fate === "undone" || (fate === "open" && deleted)) await refundEntry(actor, key);
}

/** Any owner could refund, and the refunds would be one and the same; choosing one spares the writes. */
function refundsFor(actor: Actor.Implementation): boolean {
  return (game.users.activeGM ?? game.users.find((user) => user.active && owns(user, actor))) === game.user;
}

export async function settleCard(card: Card): Promise<void> {
  // Clearing the chat would otherwise read every ledger for every card.
  if (!Object.values(card.system.state?.rules.moves ?? {}).some((rule) => rule.points)) return;
  for (const paid of paymentsOf(game.user, card)) if (refundsFor(paid.actor)) await settlePayment(card, paid);
}
