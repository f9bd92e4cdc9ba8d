import { LIMITS } from "../../engine/limits.ts";
import { setupOf } from "../../engine/record/setup.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { namesOfAttribute } from "../../models/attribute-lists.ts";
import { copyOfEffect, rollOfEffect } from "../../models/effects.ts";
import { attributesOf, findAttribute, isNpc, itemsOf, ratingOf } from "../../models/items.ts";
import { Setting } from "../../models/setting.ts";
import { worldText } from "../../models/world-words.ts";
import { isOut } from "../../models/wounds.ts";
import { pool } from "../../rules/index.ts";
import { requireSeats } from "../../session/actors/actors.ts";
import { defendersSeat, opponentsIn, rollAlone, rollersSeat, wardsOn } from "../../session/posting/attribute-roll.ts";
import type { Opponent, RequestOrder, RollOrder } from "../../session/posting/orders.ts";
import { postForAnswers } from "../../session/posting/answers.ts";
import { bestAttribute, offeredIn } from "../../session/posting/request.ts";
import { statedIn } from "../../session/posting/situation.ts";
import type { Hand, Pool } from "./record/types.ts";

/** The sides of every FOCUS and BURDEN die. */
export const REALITY = new Setting<number>("reality", 6, {
  choices: Object.fromEntries(pool.SIDES.map((sides) => [sides, `FOURFOLD.settings.reality.d${sides}`])),
});

type PoolOrder = RollOrder<Pool["choices"]>;

interface Side {
  actor: Actor.Implementation | null;
  attribute: string | null;
}

export function handOf({ actor, attribute }: Side, attacking = false): Hand {
  const standing = actor && findAttribute(actor, "pool", attribute)?.system;
  // Either name may be one that the attribute had earlier.
  const keyOf = (name: string): string => nameKey((actor && findAttribute(actor, "pool", name)?.name) ?? name);
  const fits = (effect: Item.OfType<"effect">): number => {
    if (!effect.system.attribute.trim()) return attribute ? 1 : 2;
    const rolled = rollOfEffect(effect, actor!);
    return rolled.procedure === "pool" && keyOf(rolled.attribute ?? "") === keyOf(attribute ?? "") ? 2 : 0;
  };
  // Those that are rolled with this attribute come first, then those that name none.
  const fitting = actor ? itemsOf(actor, "effect").toSorted((a, b) => fits(b) - fits(a)) : [];
  // An NPC does not attack with a ward, unless the GM chooses it.
  const isUsable = ({ system }: Item.OfType<"effect">): boolean => !(attacking && isNpc(actor) && system.self);
  const effects = fitting.toSorted((a, b) => Number(isUsable(b)) - Number(isUsable(a)));
  const [first] = effects;
  return {
    // An NPC's Effect suits any attribute. Nobody who is out of the fight hits back.
    suited: !!first && isUsable(first) && (isNpc(actor) || fits(first) > 0) && (attacking || !isOut(actor!)),
    focus: 1 + (standing?.focus ?? 0),
    burden: 1 + (standing?.burden ?? 0),
    effects: effects.slice(0, LIMITS.features).map(copyOfEffect),
  };
}

function poolDetails(hands: Hand[], contest = false): Pool["details"] {
  return { sides: REALITY.value, contest, hands, npcsSpend: true };
}

export function poolRequestDetails(order: RequestOrder): Pool["details"] {
  const offered = offeredIn(order);
  const hands = order.actors.map((actor) => {
    const instead = offered.map((name) => {
      const { focus, burden } = handOf({ actor, attribute: name });
      return { attribute: findAttribute(actor, "pool", name)?.name ?? name, focus, burden };
    });
    return { ...handOf({ actor, attribute: bestAttribute(actor, order) }), ...(instead.length > 0 && { instead }) };
  });
  return poolDetails(hands);
}

/** A character who rolls for no Effect, as in haggling or a race, is not hit back. */
function contestHands(order: PoolOrder, defenders: Side[]): Hand[] {
  const own = handOf(order, true);
  const { effect = own.suited } = order.choices;
  const isAttack = !!effect || isNpc(order.actor);
  return defenders.map((side) => handOf(side)).flatMap((hand) => [own, { ...hand, suited: hand.suited && isAttack }]);
}

/** One card, with two seats for each opponent. An NPC rolls at once; a character is waited for. */
function postContest(order: PoolOrder, opponents: Opponent[]): Promise<ChatMessage.Implementation> {
  requireSeats(2 * opponents.length);
  const roller = rollersSeat({ ...order, visibility: "public" });
  const defenders = opponents.map(({ actor, attribute = order.attribute }) => ({ actor, attribute }));
  const rollersSeats = opponents.map((_, pair) => 2 * pair);
  const setup = setupOf({
    ...statedIn(order, rollersSeats),
    kind: "pool",
    seats: opponents.flatMap((opponent) => [roller, defendersSeat(opponent, order)]),
    wards: wardsOn([order, ...opponents].map(({ actor }) => actor)),
    details: poolDetails(contestHands(order, defenders), true),
  });
  const openings = opponents.flatMap(({ actor }) => [order.choices, isNpc(actor) ? {} : null]);
  return postForAnswers(order, { setup, openings });
}

/** The better of the attribute that opposes the roller's and Counter, which is there to answer with. */
export function usualPoolAnswer(defender: Actor.Implementation, attribute: string | null): string | undefined {
  // The packs are in English, whatever the table speaks.
  const names = [attribute, "Counter", worldText("starting.counter")];
  const best = (among: (string | null)[]): string | undefined =>
    among.toSorted((a, b) => ratingOf(defender, "pool", b) - ratingOf(defender, "pool", a))[0] ?? undefined;
  const owned = names.flatMap((name) => findAttribute(defender, "pool", name)?.name ?? []);
  // An NPC has its fallback for any of the world's attributes that it lacks.
  if (isNpc(defender))
    return best([attribute, ...owned, ...names.flatMap((name) => namesOfAttribute("pool", name ?? "").slice(0, 1))]);
  return best(owned.length ? owned : attributesOf(defender, "pool").map(({ name }) => name));
}

export function rollPool(order: PoolOrder): Promise<ChatMessage.Implementation> {
  const opponents = opponentsIn(order);
  return opponents.length ? postContest(order, opponents) : rollAlone(order, poolDetails([handOf(order)]));
}
