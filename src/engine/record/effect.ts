/** An Effect as a record keeps it, and what it leaves when it is delivered. */
import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import type { Feature } from "../text/features.ts";
import { phrase, verbatim } from "../text/phrase.ts";
import type { ConditionOffer } from "./consequence.ts";
import { listSchema, textSchema, wholeSchema } from "./schemas.ts";
import type { Character } from "./setup.ts";

export const TOP_RANK = 5;

export type EffectFeature = v.InferOutput<typeof featureSchema>;
const featureSchema = v.object({
  name: textSchema,
  rank: wholeSchema({ min: 0, max: TOP_RANK }),
  /** Whether it lands. Left out on a card from before format 3, whose Features all land, even at 0. */
  stays: v.optional(v.boolean()),
});

/** What a roll is for. Not one of Foundry's Active Effects. */
export type RolledEffect = v.InferOutput<typeof effectSchema>;
export const effectSchema = v.object({
  /** Blank for a plain hit. */
  name: textSchema,
  /** Blank for none. */
  img: v.optional(textSchema, ""),
  /** It is for its user, as a ward is. */
  self: v.optional(v.boolean(), false),
  /** It has no Features. Left out on a card from before format 3, where such an Effect lands by its name. */
  bare: v.optional(v.boolean()),
  features: listSchema(featureSchema, LIMITS.features),
  bonuses: listSchema(textSchema, LIMITS.features),
  complications: v.optional(listSchema(textSchema, LIMITS.features), () => []),
});

/** What an attack with no Effect delivers. `harm` is the world's word for it. */
export function plainHit(harm: string): RolledEffect {
  const features = [{ name: harm, rank: 1, stays: true }];
  return { name: "", img: "", features, bonuses: [], complications: [], self: false };
}

/** A better hit is a worse wound: it raises the first Feature that lands. */
export function raisedBy(effect: RolledEffect, steps: number): RolledEffect {
  const first = effect.features.find(({ stays }) => stays);
  const features = effect.features.map((feature) =>
    feature === first ? { ...feature, rank: Math.min(feature.rank + steps, TOP_RANK) } : feature,
  );
  return { ...effect, features };
}

function landingFeatures(features: EffectFeature[]): Feature[] {
  return features
    .filter(({ stays, rank }) => stays === undefined || (stays && rank > 0))
    .map(({ name, rank }) => ({ name, rank }));
}

interface Delivery {
  /** Given if the seat can deliver several. */
  id?: string;
  key: string;
  slot: number;
  /** Each holds one character, or none if the card does not know who that is. */
  user: Character[];
  target: Character[];
  /** Its user is out of the players' sight, so its target gets its Features without its name or picture. */
  unseen: boolean;
}

/** The condition that a delivered Effect leaves: none if no Feature lands, and only an offer if it has no Features. */
export function deliveryOf(
  effect: RolledEffect,
  { id = "effect", key, slot, user, target, unseen }: Delivery,
): ConditionOffer[] {
  const features = landingFeatures(effect.features);
  if (effect.features.length && !features.length) return [];
  const name = unseen ? phrase("conditionOffers.unseen") : verbatim(effect.name);
  return [
    {
      id,
      key,
      name: effect.name ? name : phrase("conditionOffers.hit"),
      img: unseen ? "" : effect.img,
      features,
      concerns: effect.self ? user : target,
      landsIn: effect.bare ? undefined : slot,
      isHit: !effect.self,
      isKnown: ({ reason }) => reason,
    },
  ];
}
