/** What the procedures that roll an attribute share, in turning an order into a card. */
import { LIMITS } from "../../engine/limits.ts";
import type { Circumstance, Modifier } from "../../engine/record/modifier.ts";
import { recordRules } from "../../engine/record/rules.ts";
import { type Seat, type SeatOpposition, type Setup, setupOf, type Ward } from "../../engine/record/setup.ts";
import { nameKey, readText } from "../../engine/text/typed.ts";
import { opposerOf } from "../../models/attribute-lists.ts";
import { isAttacking } from "../../models/effects.ts";
import { attributesOf, findAttribute, isCharacter, isNpc, ratingOf } from "../../models/items.ts";
import { strongestWardOf } from "../../models/wards.ts";
import { worldText } from "../../models/world-words.ts";
import { isOpenToPlayers, isConcealedNpc, requireAttribute, requireSeats, seatFor } from "../actors/actors.ts";
import { appearanceOf, inNameOrder } from "../actors/names.ts";
import type { AttackChoices, Opponent, RollOrder } from "./orders.ts";
import { post } from "./post.ts";
import { procedureSessions } from "../procedures.ts";
import { situationOf, statedIn } from "./situation.ts";

export type Attempt = Pick<RollOrder, "procedure" | "actor" | "attribute" | "choices">;

export function rollersSeat({ procedure, actor, attribute, visibility }: RollOrder): Seat {
  const { id: user, name, isGM } = game.user;
  if (!actor) return { actor: null, user, name, img: "", player: !isGM, concealed: false, attribute: "", rating: 0 };
  if (attribute !== null) requireAttribute([actor], procedure, attribute);
  const seat = seatFor(actor, procedure, attribute);
  // A GM's private roll never counts as a player's, or the price on its stub would tell that a character had rolled.
  return { ...seat, user, player: seat.player && !(isGM && visibility !== "public") };
}

/** Whether a roll against a target is an attack, unless its roller says otherwise. */
export function isAttack({ procedure, actor, attribute, choices }: Attempt): boolean {
  const { effect, attack } = choices as AttackChoices;
  if (effect) return !effect.self;
  return attack ?? (!!actor && isAttacking(actor, procedure, attribute));
}

/** The attribute that the world's list sets against this one, which by default is itself. */
export function usualOpposer(procedure: string, attribute: string | null): string | null {
  return attribute && (opposerOf(procedure, attribute) ?? attribute);
}

/** Which attribute meets the roller's. A character has no fallback, so meets an NPC's with their first attribute. */
export function opposingAttribute(opponent: Opponent, attempt: Attempt): string | null {
  const { actor } = opponent;
  const { procedure, attribute } = attempt;
  if (opponent.attribute !== undefined) return opponent.attribute;
  const opposer = usualOpposer(procedure, attribute);
  const usual = procedureSessions.get(procedure).usualAnswer?.(actor, opposer, isAttack(attempt));
  return usual ?? opposer ?? (isCharacter(actor) ? attributesOf(actor, procedure)[0]?.name : null) ?? null;
}

/** The attribute of the same name, or for a character who lacks it, the one that they fight with, or else their first. */
export function answerToAttack(
  defender: Actor.Implementation,
  procedure: string,
  attribute: string | null,
): string | undefined {
  if (!isCharacter(defender)) return undefined;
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

/** In the order of their seats. The roller is left out, even if they are targeted. */
export function opponentsIn(order: RollOrder): Opponent[] {
  const { actor, against, others = [] } = order;
  if (typeof against !== "object" || !against) return [];
  const opponents = [against, ...others].filter((one) => one.actor !== actor);
  return inNameOrder(opponents.map((one) => ({ ...one, attribute: opposingAttribute(one, order) ?? undefined })));
}

/** The strongest ward of each of these who has one. */
export function wardsOn(actors: (Actor.Implementation | null)[]): Ward[] {
  return [...new Set(actors)].flatMap((actor) => {
    const ward = actor && strongestWardOf(actor);
    if (!ward) return [];
    return { ...ward, name: ward.name.slice(0, LIMITS.text), actor: actor.uuid!, concealed: isConcealedNpc(actor) };
  });
}

/** The number to beat, concealed if it comes off a sheet that the players may not read, or from someone unseen. */
export function difficultyFrom(
  opponent: Opponent,
  procedure: string,
  attribute: string | null,
): Omit<SeatOpposition, "modifiers"> & Pick<Setup, "conceal"> {
  const { actor, name, attribute: opposing = attribute } = opponent;
  const differs = opposing && nameKey(opposing) !== nameKey(attribute ?? "");
  return {
    difficulty: ratingOf(actor, procedure, opposing),
    against: readText(differs ? worldText("session.opposing", { name, attribute: opposing }) : name),
    opponent: { uuid: actor.uuid!, name: readText(name) },
    conceal: isOpenToPlayers(actor) && !appearanceOf(actor, name).unseen ? "nothing" : "difficulty",
  };
}

/** How a game counts the conditions of a target, who does not roll: in the number to beat, or in the roller's situation. */
type TargetCounter = (
  target: Actor.Implementation,
  difficulty: number,
) => { difficulty?: number; modifiers?: Modifier[]; circumstances?: Circumstance[] };

/** The roller has a seat for each target. With several, each seat has its own opposition. */
function seatsAgainst(order: RollOrder, targets: Opponent[], count?: TargetCounter): Partial<Setup> {
  requireSeats(targets.length);
  const roller = rollersSeat(order);
  const each = targets.map((target, seat) => {
    const { conceal, ...number } = difficultyFrom(target, order.procedure, order.attribute);
    const { circumstances = [], ...counted } = count?.(target.actor, number.difficulty) ?? {};
    const opposition = { ...number, modifiers: [], ...counted };
    const placed = conceal === "nothing" ? { seat } : { seat, concealed: true };
    return { conceal, opposition, circumstances: circumstances.map((one) => ({ ...one, ...placed })) };
  });
  const { difficulty, against, opponent } = each[0]!.opposition;
  const seats = each.map(({ opposition }) => ({ ...roller, opposition }));
  return {
    ...(each.length > 1 ? { seats } : { difficulty, against, opponent }),
    conceal: each.some(({ conceal }) => conceal !== "nothing") ? "difficulty" : "nothing",
    circumstances: [...situationOf(order.circumstances, []), ...each.flatMap(({ circumstances }) => circumstances)],
  };
}

/** Posts a card on which only the roller rolls. */
export function rollAlone(
  order: RollOrder,
  details: object,
  count?: TargetCounter,
): Promise<ChatMessage.Implementation> {
  const { procedure, actor, against, choices } = order;
  const targets = opponentsIn(order);
  // In a game with no stub, Foundry's own row and sound for a private roll would tell players whether it was an NPC's.
  const secret = game.user.isGM && order.visibility !== "public" && !recordRules.get(procedure).stub;
  const traceless = !!order.traceless || secret;
  const setup = setupOf({
    ...statedIn(order),
    kind: procedure,
    seats: [rollersSeat(order)],
    difficulty: typeof against === "number" ? against : null,
    wards: wardsOn([actor, ...targets.map((target) => target.actor)]),
    details,
    traceless,
    ...(targets.length > 0 && seatsAgainst(order, targets, count)),
  });
  const visibility = traceless && order.visibility !== "self" ? "gm" : order.visibility;
  return post({ setup, openings: setup.seats.map(() => choices), visibility });
}
