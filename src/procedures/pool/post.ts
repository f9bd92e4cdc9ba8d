import { LIMITS } from "../../engine/limits.ts";
import { pairAt } from "../../engine/record/context.ts";
import { setupOf } from "../../engine/record/setup.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { attributesOf, findAttribute, isNpc, itemsOf } from "../../models/items.ts";
import { worldText } from "../../models/world-words.ts";
import { requireSeats } from "../../session/actors/actors.ts";
import { defendersSeat, opponentIn, rollAlone, rollersSeat } from "../../session/posting/attribute-roll.ts";
import { inNameOrder } from "../../session/actors/names.ts";
import type { Opponent, RequestOrder, RollOrder } from "../../session/posting/orders.ts";
import { postForAnswers } from "../../session/posting/answers.ts";
import { bestAttribute, offeredIn } from "../../session/posting/request.ts";
import { statedIn } from "../../session/posting/situation.ts";
import { REALITY } from "./dice.ts";
import type { Hand, Pool, PoolEffect } from "./record/types.ts";

type PoolOrder = RollOrder<Pool["choices"]>;

interface Side {
  actor: Actor.Implementation | null;
  attribute: string | null;
}

/** A copy for a record to keep. */
export function copyOfEffect({ name, img, system }: Item.OfType<"effect">): PoolEffect {
  const features = system.features.map((feature) => ({ ...feature }));
  return {
    name,
    img: img ?? "",
    features,
    bonuses: [...system.bonuses],
    complications: [...system.complications],
    self: system.self,
  };
}

export function handOf({ actor, attribute }: Side, attacking = false): Hand {
  const standing = actor && findAttribute(actor, "pool", attribute)?.system;
  // Either name may be one that the attribute had earlier.
  const keyOf = (name: string): string => nameKey((actor && findAttribute(actor, "pool", name)?.name) ?? name);
  const fits = ({ system }: Item.OfType<"effect">): number =>
    keyOf(system.attribute) === keyOf(attribute ?? "") ? 2 : Number(!system.attribute.trim());
  // Those that are rolled with this attribute come first, then those that name none.
  const fitting = actor ? itemsOf(actor, "effect").toSorted((a, b) => fits(b) - fits(a)) : [];
  // An NPC does not attack with a ward, unless the GM chooses it.
  const isUsable = ({ system }: Item.OfType<"effect">): boolean => !(attacking && isNpc(actor) && system.self);
  const effects = fitting.toSorted((a, b) => Number(isUsable(b)) - Number(isUsable(a)));
  const [first] = effects;
  return {
    // An NPC brings its claws to any contest.
    suited: !!first && isUsable(first) && (isNpc(actor) || fits(first) > 0),
    focus: 1 + (standing?.focus ?? 0),
    burden: 1 + (standing?.burden ?? 0),
    effects: effects.slice(0, LIMITS.features).map(copyOfEffect),
  };
}

export function poolDetails(sides: Side[], contest = false): Pool["details"] {
  const hands = sides.map((side, index) => handOf(side, contest && index === pairAt(index)[0]));
  return { sides: REALITY.value, contest, hands, npcsSpend: false };
}

export function poolRequestDetails(order: RequestOrder): Pool["details"] {
  const details = poolDetails(order.actors.map((actor) => ({ actor, attribute: bestAttribute(actor, order) })));
  const offered = offeredIn(order);
  if (!offered.length) return details;
  const hands = order.actors.map((actor, index) => ({
    ...details.hands[index]!,
    instead: offered.map((name) => {
      const { focus, burden } = handOf({ actor, attribute: name });
      return { attribute: findAttribute(actor, "pool", name)?.name ?? name, focus, burden };
    }),
  }));
  return { ...details, hands };
}

/** One card, with two seats for each opponent. An NPC rolls at once; a character is waited for. */
function postContest(order: PoolOrder, first: Opponent): Promise<ChatMessage.Implementation> {
  const opponents = inNameOrder([
    first,
    ...(order.others ?? []).flatMap((against) => opponentIn({ ...order, against }) ?? []),
  ]);
  requireSeats(2 * opponents.length);
  const roller = rollersSeat({ ...order, visibility: "public" });
  const sides = opponents.flatMap(({ actor, attribute = order.attribute }) => [order, { actor, attribute }]);
  const rollersSeats = opponents.map((_, pair) => 2 * pair);
  const setup = setupOf({
    ...statedIn(order, rollersSeats),
    kind: "pool",
    seats: opponents.flatMap((opponent) => [roller, defendersSeat(opponent, order)]),
    details: poolDetails(sides, true),
  });
  const openings = opponents.flatMap(({ actor }) => [order.choices, isNpc(actor) ? {} : null]);
  return postForAnswers(order, { setup, openings });
}

/** The better of the attribute that is used against them and Counter, which is there to answer with. */
export function usualPoolAnswer(defender: Actor.Implementation, attribute: string | null): string | undefined {
  // The packs are in English, whatever the table speaks.
  const names = [attribute, "Counter", worldText("starting.counter")];
  const owned = names.flatMap((name) => findAttribute(defender, "pool", name) ?? []);
  const candidates = owned.length ? owned : attributesOf(defender, "pool");
  return candidates.toSorted((a, b) => b.system.rating - a.system.rating)[0]?.name;
}

export function rollPool(order: PoolOrder): Promise<ChatMessage.Implementation> {
  const opponent = opponentIn(order);
  return opponent ? postContest(order, opponent) : rollAlone(order, poolDetails([order]));
}
