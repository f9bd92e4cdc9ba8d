/** What the last few cards offer for the next. */
import { seatContexts, viewerContext } from "../../engine/record/context.ts";
import type { Circumstance } from "../../engine/situation-types.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { knownModifiers } from "../../engine/view/modifiers.ts";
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

function requestOn(card: Card): RequestOrder[] {
  const setup = card.system.state?.setup;
  // One with an opponent is a defence, which an attack asked for.
  if (!setup?.asked || setup.opponent || !requestableIds().includes(setup.kind)) return [];
  const { kind, seats, difficulty, title, note, conceal, details } = setup;
  const actors = seats.map(({ actor }) => actorByUuid(actor));
  const circumstances = setup.circumstances.flatMap(({ seat, ...one }) => {
    const actor = seat === null ? undefined : actors[seat];
    return actor === null ? [] : [{ ...one, actor }];
  });
  const order: RequestOrder = {
    procedure: kind,
    actors: actors.filter((actor) => !!actor),
    attribute: seats[0]?.attribute || null,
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

/** This GM's last request, as it was asked, less anyone who has since been deleted. */
export function lastRequest(): RequestOrder | undefined {
  return recentCards().flatMap(requestOn)[0];
}
