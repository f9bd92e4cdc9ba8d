import { isCharacter } from "../models/items.ts";
import { type Card, stateOf } from "../models/record-models.ts";
import { type Payment, unrefunded } from "../play/ledger.ts";
import { fateOf } from "../play/replay.ts";
import { actorAt, characters, owns } from "./cast.ts";
import { refundEntry } from "./points.ts";

export interface Paid {
  actor: Actor.OfType<"character">;
  key: string;
  payment: Payment;
}

/** The payments that stand in the ledgers of this user's characters; with a card, only those made for it. */
export function paymentsOf(user: User.Implementation, card?: Card): Paid[] {
  // An unlinked token's actor is in no directory, and can still have been awarded.
  const seated = ((card && stateOf(card.system)?.setup.seats) ?? [])
    .map(({ actor }) => actorAt(actor))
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
export async function settle(card: Card, { actor, key, payment }: Paid): Promise<void> {
  const state = stateOf(card.system);
  const fate = state && fateOf(state, key, payment.move);
  const deleted = !game.messages.has(card.id ?? "");
  if (fate === "lost" || fate === "undone" || (fate === "open" && deleted)) await refundEntry(actor, key);
}

/** Any owner could refund, and the refunds would be one and the same; choosing one spares the writes. */
function isSteward(actor: Actor.Implementation): boolean {
  return (game.users.activeGM ?? game.users.find((user) => user.active && owns(user, actor))) === game.user;
}

export async function settleCard(card: Card): Promise<void> {
  // Clearing the chat would otherwise read every ledger for every card.
  if (!Object.values(stateOf(card.system)?.procedure.moves ?? {}).some((rule) => rule.stake)) return;
  for (const paid of paymentsOf(game.user, card)) if (isSteward(paid.actor)) await settle(card, paid);
}
