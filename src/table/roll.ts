import { t } from "../host/text.ts";
import { attributesOf, isCharacter, isNpc, ratingOf } from "../models/items.ts";
import { Problem } from "../play/phrase.ts";
import { type Seat, type Setup, setupOf } from "../play/record.ts";
import type { AttributeProcedure, ProcedureId } from "../play/terms.ts";
import { nameKey, readText } from "../play/typed.ts";
import { isOpenToPlayers, requireAttribute, requireOwner, seatFor } from "./cast.ts";
import type { Opponent, RollOrder } from "./orders.ts";
import { post, requireInUse } from "./post.ts";
import { TERMS } from "./terms.ts";
import { startTrial } from "./trials.ts";

type Posted = Promise<ChatMessage.Implementation>;

function rollersSeat({ procedure, actor, attribute, visibility }: RollOrder<AttributeProcedure>): Seat {
  const { id: user, name, isGM } = game.user;
  if (!actor) return { actor: null, user, name, player: !isGM, veiled: false, attribute: "", rating: 0 };
  if (attribute !== null) requireAttribute([actor], procedure, attribute);
  const seat = seatFor(actor, procedure, attribute);
  // What the GM rolls in private is the GM's, whoever it is for: a price or a name would say whom it concerns.
  return { ...seat, user, player: seat.player && !(isGM && visibility !== "public") };
}

/** A token is no opponent of its own. A character has no fallback, so meets an NPC's with their first attribute. */
function opponentOf({ procedure, actor, attribute, against }: RollOrder): Opponent | null {
  if (typeof against !== "object" || !against || against.actor === actor) return null;
  if (attribute !== null || !isCharacter(against.actor)) return against;
  return { attribute: attributesOf(against.actor, procedure as AttributeProcedure)[0]?.name, ...against };
}

/** The number to beat, concealed if it comes off a sheet that the players may not read. */
function difficultyFrom(
  opponent: Opponent,
  procedure: AttributeProcedure,
  attribute: string | null,
): Partial<Setup<never>> {
  const { actor, name, attribute: opposing = attribute } = opponent;
  const differs = opposing && nameKey(opposing) !== nameKey(attribute ?? "");
  return {
    difficulty: ratingOf(actor, procedure, opposing),
    against: readText(differs ? t("table.opposing", { name, attribute: opposing }) : name),
    conceal: isOpenToPlayers(actor) ? "nothing" : "difficulty",
  };
}

function rollAlone(order: RollOrder<AttributeProcedure>): Posted {
  const { procedure, attribute, against, choices } = order;
  const opponent = opponentOf(order);
  const number = opponent
    ? difficultyFrom(opponent, procedure, attribute)
    : { difficulty: typeof against === "number" ? against : null };
  const traceless = !!order.traceless && game.user.isGM;
  const terms = TERMS[procedure]([order], "check" in choices ? choices : {});
  const setup = setupOf({ ...number, kind: procedure, seats: [rollersSeat(order)], terms, traceless });
  const visibility = traceless && order.visibility !== "self" ? "gm" : order.visibility;
  return post({ setup, openings: [choices], visibility });
}

/** A card that someone else must act on ignores the chat bar, but never publishes a roll that was meant to be private. */
function forTheTable({ insisted, visibility }: RollOrder): "public" {
  if (insisted && visibility !== "public") throw new Problem("table.onlyPublic");
  return "public";
}

/** One card with two seats, for the whole table. An NPC rolls at once; a player's character is waited for. */
function contest(
  order: RollOrder<"pool">,
  { actor, name, attribute = order.attribute ?? undefined }: Opponent,
): Posted {
  const rival = { actor, attribute: attribute ?? null };
  const seats = [rollersSeat({ ...order, visibility: "public" }), seatFor(actor, "pool", rival.attribute, name)];
  const setup = setupOf({ kind: "pool", seats, terms: TERMS.pool([order, rival], { contest: true }) });
  return post({ setup, openings: [order.choices, isNpc(actor) ? {} : null], visibility: forTheTable(order) });
}

/** Only players cast Lots, so an NPC's attack becomes a seat for its target. */
function defend(order: RollOrder<"lots">, npc: Actor.Implementation, target: Opponent): Posted {
  const attribute = target.attribute ?? order.attribute;
  const { name } = seatFor(npc, "lots", order.attribute);
  const check = order.choices.check === "other" ? "other" : "defence";
  const setup = setupOf({
    ...difficultyFrom({ actor: npc, name, attribute: order.attribute ?? "" }, "lots", attribute),
    kind: "lots",
    asked: true,
    seats: [seatFor(target.actor, "lots", attribute, target.name)],
    terms: TERMS.lots([], { check }),
  });
  return post({ setup, visibility: forTheTable(order) });
}

const ROLLERS: { [P in ProcedureId]: (order: RollOrder<P>, opponent: Opponent | null) => Posted } = {
  pool: (order, opponent) => (opponent ? contest(order, opponent) : rollAlone(order)),
  lots(order, opponent) {
    const { actor } = order;
    return opponent && isNpc(actor) && isCharacter(opponent.actor) ? defend(order, actor, opponent) : rollAlone(order);
  },
  task: rollAlone,
  grit: ({ actor, choices, visibility }) => startTrial(actor, choices, visibility),
};

/** Resolves null if a module has cancelled the roll. */
export async function roll<P extends ProcedureId>(order: RollOrder<P>): Promise<ChatMessage.Implementation | null> {
  requireInUse(order.procedure);
  if (!Hooks.call("fourfold.preRoll", order)) return null;
  if (order.actor) requireOwner(order.actor);
  else if (order.procedure !== "lots") throw new Problem("table.noActor");
  return ROLLERS[order.procedure](order, opponentOf(order));
}
