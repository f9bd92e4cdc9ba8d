/** An NPC that the players cannot see is stored under a stand-in name, so that code which forgets this tells nothing. */
import type { Seat, Setup } from "./setup.ts";

export type Opposed = Pick<Setup, "opponent" | "against">;

/** The setup with its seats and their opponents each put through a function. */
export function withEveryone(
  setup: Setup,
  ofSeat: (seat: Seat) => Seat,
  ofOpponent: (opposed: Opposed) => Opposed,
): Setup {
  const opposed = <Holder extends Opposed>(holder: Holder): Holder => ({ ...holder, ...ofOpponent(holder) });
  const seats = setup.seats
    .map(ofSeat)
    .map((seat) => (seat.opposition ? { ...seat, opposition: opposed(seat.opposition) } : seat));
  return { ...opposed(setup), seats };
}

/** With everyone under their own name. */
export function withUnseenNamed(setup: Setup): Setup {
  return withEveryone(
    setup,
    ({ unseen, ...seat }) => ({ ...seat, ...unseen }),
    ({ opponent, against }) => ({
      // Null, because an update would leave in place a key that it does not mention.
      opponent: opponent && { ...opponent, name: opponent.unseen?.name ?? opponent.name, unseen: null },
      against: opponent?.unseen?.against ?? against,
    }),
  );
}

/** Who the unseen really are, once each. */
export function unseenNames({ seats, opponent }: Setup): string[] {
  const opponents = seats.map(({ opposition }) => opposition?.opponent);
  return [...new Set([...seats, opponent, ...opponents].flatMap((one) => one?.unseen?.name ?? []))];
}
