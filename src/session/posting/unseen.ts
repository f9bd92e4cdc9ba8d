/** An NPC whose token is hidden has no name or picture on a card that players read. */
import type { Setup } from "../../engine/record/setup.ts";
import { readText } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import { isUnseen } from "../actors/names.ts";

/** The GM's private note says who they are. */
export function withoutUnseen(setup: Setup): Setup {
  const { seats, opponent, note } = setup;
  const name = t("session.unseen");
  const unseenSeats = seats.filter((seat) => isUnseen(seat));
  const unseenOpponent = opponent && isUnseen({ actor: opponent.uuid, name: opponent.name }) ? [opponent] : [];
  const names = new Set([...unseenSeats, ...unseenOpponent].map((one) => one.name));
  if (!names.size) return setup;
  const who = t("session.unseenAre", { names: [...names].join(t("input.comma")) });
  return {
    ...setup,
    seats: seats.map((seat) => (unseenSeats.includes(seat) ? { ...seat, name, img: "" } : seat)),
    ...(unseenOpponent[0] && { against: name, opponent: { ...unseenOpponent[0], name } }),
    // A request that is repeated brings its note along.
    note: note.includes(who) ? note : readText(`${who} ${note}`),
  };
}
