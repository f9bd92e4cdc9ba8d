/** Which of a record's offers have become conditions, and the moves that keep one or take it back. */
import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { phrase, verbatim } from "../text/phrase.ts";
import type { ConditionData, ConditionOffer, Consequence, KeptCondition } from "./consequence.ts";
import { seatContext, viewerContext } from "./context.ts";
import { always, byGM } from "./move-parts.ts";
import { isRevealOfAll, senderInKey } from "./move.ts";
import type { OfferReference, RecordState, RulingRule, RulingRules, SeatContext, ViewerContext } from "./rules.ts";
import { listSchema, textSchema } from "./schemas.ts";
import { type Character, characterSchema, type Seat, seatNumberSchema } from "./setup.ts";
import { stakesOffers } from "./stakes.ts";
import { type Landing, STRANGER } from "./viewer.ts";
import { afterWard, isWarded, wardAgainst } from "./wards.ts";

/** A condition that is kept by a click takes a slot from here on, past those of the ones that land by themselves. */
const FIRST_KEPT_SLOT = 100;

export function offersBeforeWards(context: SeatContext): ConditionOffer[] {
  const own = context.record.rules.conditionOffers?.(context) ?? [];
  return [...own, ...stakesOffers(context, characterIn(context.seat))];
}

export function offersOf(context: SeatContext): ConditionOffer[] {
  return offersBeforeWards(context).flatMap((offer) => afterWard(context, offer));
}

export function characterIn({ actor, name }: Seat): Character[] {
  return actor ? [{ uuid: actor, name }] : [];
}

export function opponentOf({ opponent }: Pick<SeatContext, "opponent">): Character[] {
  return opponent ? [{ uuid: opponent.uuid, name: opponent.name }] : [];
}

export function keptFrom({ record, index }: SeatContext, offer: Pick<ConditionOffer, "key">): KeptCondition[] {
  return record.rulings.state.kept.filter((kept) => kept.seat === index && kept.offer === offer.key && !kept.takenBack);
}

/** A token's icons are for all to see, so only what the whole table knows lands unasked. */
function isTableKnowledge(context: SeatContext, offer: ConditionOffer, hidden: boolean): boolean {
  return offer.isKnown(viewerContext(context, { ...STRANGER, reader: !hidden }).knows);
}

export function conditionsFrom(
  context: SeatContext,
  offer: ConditionOffer,
  hidden: boolean,
): Consequence<ConditionData>[] {
  const { name, img = "", features = [], modifier, landsIn } = offer;
  const [usual] = offer.concerns;
  const common = { type: "condition", seat: context.index };
  const origin = offer.key + (offer.about ?? "");
  const kept = keptFrom(context, offer).map((one) => {
    const place = context.record.rulings.state.kept.indexOf(one);
    // Applied to its usual target, it takes the slot that it would land in, so that a later reveal makes no second one.
    const isUsual = landsIn !== undefined && one.target.uuid === usual?.uuid;
    const slot = isUsual ? landsIn : FIRST_KEPT_SLOT + place;
    return {
      ...common,
      slot,
      target: one.target.uuid,
      origin: `${origin} kept ${place}`,
      chosen: true,
      data: { name: one.name ? verbatim(one.name) : name, img, features, modifier },
    };
  });
  if (kept.length || landsIn === undefined || !usual) return kept;
  const awaitsReveal = !isTableKnowledge(context, offer, hidden);
  return [
    { ...common, slot: landsIn, target: usual.uuid, origin, data: { name, img, features, modifier }, awaitsReveal },
  ];
}

export function conditionConsequences(context: SeatContext, hidden: boolean): Consequence<ConditionData>[] {
  return offersOf(context).flatMap((offer) => conditionsFrom(context, offer, hidden));
}

/** How often the whole card was revealed and that was undone. It is 0 while a reveal stands. */
export function undoneReveals({ steps, rulings }: RecordState): number {
  return rulings.state.revealed === "all" ? 0 : [...steps.values()].filter(({ move }) => isRevealOfAll(move)).length;
}

/** Whether anything on this seat was ever kept or applied, even if it has since been taken back. */
export function wasEverKept({ steps }: RecordState, seat: number): boolean {
  return [...steps.values()].some(({ move }) => move.kind === "keep" && (move.data as OfferReference).seat === seat);
}

/** What has become of the condition that an offer calls for, on each of its bearers. None while it awaits a reveal. */
export function landingsOf(context: ViewerContext, offer: ConditionOffer): Landing[] {
  const { viewer } = context;
  return conditionsFrom(context, offer, viewer.hidden).flatMap((one) =>
    one.awaitsReveal ? [] : viewer.landingOf(one),
  );
}

function cannotLand(landing: Landing): boolean {
  return landing === "gone" || landing === "pattern" || landing === "missed";
}

export function mayKeep(context: ViewerContext, offer: ConditionOffer): boolean {
  const { viewer, plays, knows } = context;
  if (!offer.isKnown(knows) || keptFrom(context, offer).length || !landingsOf(context, offer).every(cannotLand))
    return false;
  if (byGM(context)) return true;
  const concerned = plays || (viewer.reader && offer.concerns.slice(0, 1).some(({ uuid }) => viewer.owns(uuid)));
  // What is hidden is the GM's to apply, unless no GM can see it.
  return concerned && !offer.gmOnly && (!!viewer.noGmReads || isTableKnowledge(context, offer, viewer.hidden));
}

export function mayTakeBack(context: ViewerContext, offer: Pick<ConditionOffer, "key">): boolean {
  return keptFrom(context, offer).some(
    ({ by }) => byGM(context) || (context.viewer.reader && by === context.viewer.id),
  );
}

function findOffer({ record, viewer }: ViewerContext, data: OfferReference): [ViewerContext, ConditionOffer] | null {
  const context = record.seats[data.seat] && viewerContext(seatContext(record, data.seat), viewer);
  const offer = context && offersOf(context).find(({ key }) => key === data.offer);
  return context && offer ? [context, offer] : null;
}

function offerLine(key: string): RulingRule<OfferReference>["line"] {
  return (context, data, { move }) => {
    const [seen, offer] = findOffer(context, data) ?? [];
    return seen && offer?.isKnown(seen.knows) ? phrase(key, { who: move.who, name: offer.name }) : null;
  };
}

const reference = { seat: seatNumberSchema, offer: textSchema };

export const CONDITION_MOVES: Pick<RulingRules, "keep" | "takeBack" | "ward"> = {
  keep: {
    schema: v.object({ ...reference, targets: listSchema(characterSchema, LIMITS.seats, 1), name: textSchema }),
    open: always,
    may(context, data) {
      const found = data && findOffer(context, data);
      if (!found || !mayKeep(...found)) return false;
      return data.name.trim() ? !!found[1].naming : found[1].naming !== "needed";
    },
    allows: (_, { targets }) => new Set(targets.map(({ uuid }) => uuid)).size === targets.length,
    apply({ state }, { targets, ...data }, key) {
      const kept = targets.map((target) => ({ ...data, target, by: senderInKey(key), takenBack: false }));
      return { ...state, kept: [...state.kept, ...kept] };
    },
    line: offerLine("history.keep"),
  },

  takeBack: {
    schema: v.object(reference),
    open: always,
    may(context, data) {
      const found = data && findOffer(context, data);
      return !!found && mayTakeBack(...found);
    },
    apply: ({ state }, { seat, offer }) => ({
      ...state,
      kept: state.kept.map((one) => (one.seat === seat && one.offer === offer ? { ...one, takenBack: true } : one)),
    }),
    line: offerLine("history.takeBack"),
  },

  ward: {
    schema: v.object({ ...reference, on: v.boolean() }),
    open: always,
    may: byGM,
    allows({ record }, { seat, offer: key, on }) {
      const context = record.seats[seat] && seatContext(record, seat);
      const offer = context && offersBeforeWards(context).find((one) => one.key === key);
      return !!offer && !!wardAgainst(context, offer) && isWarded(context, offer) !== on;
    },
    apply({ state }, { on, ...hit }) {
      const others = state.warded.filter(({ seat, offer }) => seat !== hit.seat || offer !== hit.offer);
      return { ...state, warded: on ? [...others, hit] : others };
    },
    // The players may not know of an NPC's ward.
    line: (context, { on }, { move }) =>
      byGM(context) ? phrase(on ? "effects.ward.counted" : "effects.ward.uncounted", { who: move.who }) : null,
  },
};
