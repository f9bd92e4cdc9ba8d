/** A ward changes no number by itself. The GM can take its Rank off a hit. */
import type { ConditionOffer } from "./consequence.ts";
import type { SeatContext } from "./rules.ts";
import type { Ward } from "./setup.ts";

export function wardAgainst({ record }: SeatContext, offer: ConditionOffer): Ward | undefined {
  const canLessen = offer.isHit && !!offer.features?.length;
  return canLessen ? record.setup.wards.find(({ actor }) => actor === offer.concerns[0]?.uuid) : undefined;
}

export function isWarded({ record, index }: SeatContext, { key }: ConditionOffer): boolean {
  return record.rulings.state.warded.some(({ seat, offer }) => seat === index && offer === key);
}

/** The Rank comes off the first Feature, and a hit with no Feature left is none. */
export function afterWard(context: SeatContext, offer: ConditionOffer): ConditionOffer[] {
  const ward = isWarded(context, offer) && wardAgainst(context, offer);
  const [first, ...others] = offer.features ?? [];
  if (!ward || !first) return [offer];
  const features = first.rank > ward.rank ? [{ ...first, rank: first.rank - ward.rank }, ...others] : others;
  return features.length ? [{ ...offer, features }] : [];
}
