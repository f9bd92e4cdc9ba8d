/** An NPC that the players cannot see is stored under a stand-in name, so that code which forgets this tells nothing. */
import { LIMITS } from "../limits.ts";
import type { Seat, Setup } from "./setup.ts";

export type Opposed = Pick<Setup, "opponent" | "against">;

/** An opponent whom nothing is rolled against, such as one who is assessed, is named in the title. */
function titleNaming({ title, opponent, against }: Setup, name = ""): string {
  const at = opponent && !against ? title.lastIndexOf(opponent.name) : -1;
  return at < 0 ? title : (title.slice(0, at) + name + title.slice(at + opponent!.name.length)).slice(0, LIMITS.text);
}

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
  const renamed = opposed(setup);
  return { ...renamed, seats, title: titleNaming(setup, renamed.opponent?.name) };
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

/** Who the unseen really are, by the UUID of each. */
export function unseenOn({ seats, opponent }: Setup): Map<string | null, string> {
  const opponents = [opponent, ...seats.map(({ opposition }) => opposition?.opponent)];
  const everyone = [...seats.map(({ actor, unseen }) => ({ uuid: actor, unseen })), ...opponents];
  return new Map(everyone.flatMap((one) => (one?.unseen ? [[one.uuid, one.unseen.name]] : [])));
}
