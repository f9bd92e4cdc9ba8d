/** What the last few cards offer for the next. */
import { seatContext, seatContexts, viewerContext } from "../../engine/record/context.ts";
import type { SeatCircumstance } from "../../engine/record/modifier.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import { knownModifiers } from "../../engine/record/secrets.ts";
import type { Circumstance } from "../../engine/situation-types.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { type Card, isCard } from "../../models/records.ts";
import { actorByUuid } from "../actors/actors.ts";
import { isHiddenUnlessRevealed } from "../consequences/audience.ts";
import type { RequestOrder } from "./orders.ts";
import { viewedSceneId } from "./post.ts";
import { requestableIds } from "../procedures.ts";
import { viewerOf } from "../screen/viewer.ts";

const MESSAGES_READ = 50;
const MOST_CIRCUMSTANCES = 5;

/** Newest first. */
function recentCards(): Card[] {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages.slice(-MESSAGES_READ).filter(isCard).toReversed();
}

function circumstancesOn(card: Card): Circumstance[] {
  const record = card.system.state;
  if (record?.setup.scene !== viewedSceneId()) return [];
  const viewer = viewerOf(card);
  const known = seatContexts(record).flatMap((context) => knownModifiers(viewerContext(context, viewer)));
  return known.filter(({ name, source }) => name && source === "circumstance");
}

/** The named Circumstances that this user has been shown in this scene, newest first, each at its latest size. */
export function recentCircumstances(): Circumstance[] {
  const byName = Map.groupBy(recentCards().flatMap(circumstancesOn), ({ name }) => nameKey(name));
  return [...byName.values()].slice(0, MOST_CIRCUMSTANCES).map(([latest]) => latest!);
}

interface PastRequest extends RequestOrder {
  card: Card;
}

/** As the GM has corrected them. One that is for several seats stays, unless it was removed from all. */
function correctedCircumstances({ setup, rulings }: RecordState): SeatCircumstance[] {
  const all = [...setup.circumstances];
  for (const { modifier, added, seat } of rulings.state.amendments) {
    const { name, value, source } = modifier;
    const isReached = (one: SeatCircumstance): boolean =>
      seat === null || one.seat === seat || setup.seats.length === 1;
    const found = all.findIndex((one) => one.name === name && one.value === value && isReached(one));
    if (added) all.push({ name, value, seat });
    else if (source === "circumstance" && found >= 0) all.splice(found, 1);
  }
  return all;
}

function requestOn(card: Card): PastRequest[] {
  const record = card.system.state;
  // One with an opponent is a defence, which an attack asked for.
  if (!record?.setup.asked || record.setup.opponent || !requestableIds().includes(record.setup.kind)) return [];
  const { setup, rulings } = record;
  const { kind, seats, title, offered, stakes, details } = setup;
  const { note } = rulings.state;
  // With one seat, a correction for that seat is one for the whole card.
  const { difficulty } = seats.length > 1 ? rulings.state : seatContext(record, 0);
  // A concealment that the GM has added since is repeated, and so is one that they have lifted.
  const conceal = setup.conceal === "nothing" ? rulings.state.conceal : setup.conceal;
  const actors = seats.map(({ actor }) => actorByUuid(actor));
  const circumstances = correctedCircumstances(record).flatMap(({ seat, ...one }) => {
    const actor = seat === null ? undefined : actors[seat];
    return actor === null ? [] : [{ ...one, actor }];
  });
  const order: PastRequest = {
    card,
    procedure: kind,
    actors: actors.filter((actor) => !!actor),
    attributes: offered.length > 0 ? offered : [seats[0]!.attribute].filter(Boolean),
    stakes: stakes ?? undefined,
    difficulty,
    title,
    note,
    conceal,
    audience: setup.whispered || isHiddenUnlessRevealed(card) ? "asked" : "table",
    circumstances,
    // A request's own choices are kept in its details, under the same names.
    choices: details,
  };
  return order.actors.length && card.isAuthor ? [order] : [];
}

/** This GM's last request, or the one on `card`, as it has been corrected, less anyone who has been deleted. */
export function lastRequest(card?: Card): PastRequest | undefined {
  return (card ? [card] : recentCards()).flatMap(requestOn)[0];
}
