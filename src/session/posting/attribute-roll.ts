/** What the procedures that roll an attribute share, in turning an order into a card. */
import { LIMITS } from "../../engine/limits.ts";
import { recordRules } from "../../engine/record/rules.ts";
import { type Seat, type Setup, setupOf } from "../../engine/record/setup.ts";
import { nameKey, readText } from "../../engine/text/typed.ts";
import { attributesOf, findAttribute, isCharacter, isNpc, ratingOf } from "../../models/items.ts";
import { worldText } from "../../models/world-words.ts";
import { isOpenToPlayers, requireAttribute, seatFor } from "../actors/actors.ts";
import type { Opponent, RollOrder } from "./orders.ts";
import { post } from "./post.ts";
import { procedureSessions } from "../procedures.ts";
import { statedIn } from "./situation.ts";

export function rollersSeat({ procedure, actor, attribute, visibility }: RollOrder): Seat {
  const { id: user, name, isGM } = game.user;
  if (!actor) return { actor: null, user, name, img: "", player: !isGM, veiled: false, attribute: "", rating: 0 };
  if (attribute !== null) requireAttribute([actor], procedure, attribute);
  const seat = seatFor(actor, procedure, attribute);
  // What the GM rolls in private is the GM's, whoever it is for: a price or a name would say whom it concerns.
  return { ...seat, user, player: seat.player && !(isGM && visibility !== "public") };
}

/** Which attribute meets the roller's. A character has no fallback, so meets an NPC's with their first attribute. */
export function opposingAttribute(
  opponent: Opponent,
  { procedure, actor: roller, attribute }: Pick<RollOrder, "procedure" | "actor" | "attribute">,
): string | null {
  const { actor } = opponent;
  if (opponent.attribute !== undefined || !isCharacter(actor)) return opponent.attribute ?? attribute;
  const usual = procedureSessions.get(procedure).usualAnswer?.(actor, attribute, roller);
  return usual ?? attribute ?? attributesOf(actor, procedure)[0]?.name ?? null;
}

/** The attribute of the same name, or for one who lacks it, the one that they fight with, or else their first. */
export function answerToAttack(
  defender: Actor.Implementation,
  procedure: string,
  attribute: string | null,
): string | undefined {
  const held = attributesOf(defender, procedure);
  return (findAttribute(defender, procedure, attribute) ?? held.find(({ system }) => system.attacks) ?? held[0])?.name;
}

/** The seat of someone who is rolled against. A character can answer with any of their attributes. */
export function defendersSeat(defender: Opponent, order: RollOrder): Seat {
  const { actor, name } = defender;
  const { procedure } = order;
  const seat = seatFor(actor, procedure, opposingAttribute(defender, order), name);
  if (!isCharacter(actor)) return seat;
  const answers = attributesOf(actor, procedure)
    .slice(0, LIMITS.lines)
    .map((item) => ({ attribute: readText(item.name), rating: item.system.rating }));
  return { ...seat, answers };
}

export function defends(roller: Actor.Implementation | null, target: RollOrder["against"]): boolean {
  return isNpc(roller) && typeof target === "object" && isCharacter(target?.actor);
}

/** A token is no opponent of its own. */
export function opponentIn(order: RollOrder): Opponent | null {
  const { actor, against } = order;
  if (typeof against !== "object" || !against || against.actor === actor) return null;
  return { ...against, attribute: opposingAttribute(against, order) ?? undefined };
}

/** The number to beat, concealed if it comes off a sheet that the players may not read. */
export function difficultyFrom(
  opponent: Opponent,
  procedure: string,
  attribute: string | null,
): Pick<Setup, "against" | "opponent" | "conceal"> & { difficulty: number } {
  const { actor, name, attribute: opposing = attribute } = opponent;
  const differs = opposing && nameKey(opposing) !== nameKey(attribute ?? "");
  return {
    difficulty: ratingOf(actor, procedure, opposing),
    against: readText(differs ? worldText("session.opposing", { name, attribute: opposing }) : name),
    opponent: { uuid: actor.uuid!, name: readText(name) },
    conceal: isOpenToPlayers(actor) ? "nothing" : "difficulty",
  };
}

/** Posts a card with one seat, the roller's. `changes` go over the setup that it would have. */
export function rollAlone(
  order: RollOrder,
  details: object,
  changes: Partial<Setup> = {},
): Promise<ChatMessage.Implementation> {
  const { procedure, attribute, against, choices } = order;
  const opponent = opponentIn(order);
  const number = opponent
    ? difficultyFrom(opponent, procedure, attribute)
    : { difficulty: typeof against === "number" ? against : null };
  // A hidden row and a rattle would tell a character's open dice from an NPC's veiled ones. Only a stub is worth a trace.
  const secret = game.user.isGM && order.visibility !== "public" && !recordRules.get(procedure).stub;
  const traceless = !!order.traceless || secret;
  const setup = setupOf({
    ...number,
    ...statedIn(order),
    kind: procedure,
    seats: [rollersSeat(order)],
    details,
    traceless,
    ...changes,
  });
  const visibility = traceless && order.visibility !== "self" ? "gm" : order.visibility;
  return post({ setup, openings: [choices], visibility });
}
