/** What a seat leaves on someone by itself, as far as a viewer may know. */
import type { Feature } from "../text/features.ts";
import { offersOf } from "./conditions.ts";
import type { ConditionOffer } from "./consequence.ts";
import type { ViewerContext } from "./rules.ts";
import type { KnownLanding } from "./sight.ts";

/** None, if their Ranks would give away a number that is concealed. Whoever is hit has that number on their own sheet. */
export function knownFeatures({ knows, viewer, opponent }: ViewerContext, offer: ConditionOffer): Feature[] {
  const isOwnWound = !!offer.isHit && !!opponent && viewer.owns(opponent.uuid);
  return offer.tellsDifficulty && !knows.difficulty && !isOwnWound ? [] : (offer.features ?? []);
}

export function knownLanding(context: ViewerContext, offer: ConditionOffer): KnownLanding | null {
  const { landsIn: slot, name, concerns, modifier = 0, isHit } = offer;
  if (slot === undefined || !offer.isKnown(context.knows)) return null;
  const features = knownFeatures(context, offer).filter(({ rank }) => rank > 0);
  return { seat: context.index, slot, name, bearer: concerns[0]?.name ?? "", features, modifier, isHit };
}

export function knownLandings(context: ViewerContext): KnownLanding[] {
  return offersOf(context).flatMap((offer) => knownLanding(context, offer) ?? []);
}
