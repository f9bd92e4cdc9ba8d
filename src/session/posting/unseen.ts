/** Puts everyone on a record as the table knows them. */
import type { Seat, Setup } from "../../engine/record/setup.ts";
import { type Opposed, withEveryone, withUnseenNamed } from "../../engine/record/unseen.ts";
import { readText } from "../../engine/text/typed.ts";
import { worldText } from "../../models/world-words.ts";
import { type Appearance, appearanceAt } from "../actors/names.ts";

type Shown = Pick<Appearance, "name" | "img" | "unseen">;

function shownAt(uuid: string, { name, img = "" }: { name: string; img?: string }): Shown {
  const now = appearanceAt(uuid, name);
  // Nothing says that the players ever saw a token which has since been deleted.
  return now ? { ...now, name: readText(now.name) } : { name, img, unseen: uuid.startsWith("Scene.") };
}

function shownSeat(seat: Seat): Seat {
  if (!seat.actor) return seat;
  const { name, img, unseen } = shownAt(seat.actor, seat);
  return unseen
    ? { ...seat, name: worldText("session.unseen"), img: "", unseen: { name, img } }
    : { ...seat, name, img };
}

function shownOpponent({ opponent, against: before }: Opposed): Opposed {
  if (!opponent) return { opponent, against: before };
  const { name, unseen } = shownAt(opponent.uuid, opponent);
  const against = before && name !== opponent.name ? name : before;
  if (!unseen) return { opponent: { ...opponent, name }, against };
  const standIn = worldText("session.unseen");
  return { opponent: { ...opponent, name: standIn, unseen: { name, against } }, against: before && standIn };
}

/** For a record that players are about to read: as it is posted, and again whenever it gains readers. */
export function asShownToPlayers(setup: Setup): Setup {
  return withEveryone(withUnseenNamed(setup), shownSeat, shownOpponent);
}
