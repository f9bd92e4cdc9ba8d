import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { attributesOf, isItem } from "../../models/items.ts";
import { raiseAttribute, raiseOfferFor } from "../../session/actors/advancement.ts";
import { amountWords } from "./amounts.ts";
import { inTurn } from "./in-turn.ts";

/** What a sheet shows under a game's attributes while the character can afford to raise any. */
export function raiseOffersOf(actor: Actor.Implementation, procedure: string): object | undefined {
  const scale = t(`ratings.${procedure}`);
  const offers = attributesOf(actor, procedure).flatMap((item) => {
    const offer = raiseOfferFor(item);
    if (!offer) return [];
    const label = t("advancement.offer", { attribute: item.name, scale, rating: figure(offer.rating) });
    return { id: item.id, rating: offer.rating, ...offer.cost, label, cost: amountWords(offer.cost) };
  });
  return offers.length ? { offers, title: t("advancement.title", { scale }) } : undefined;
}

export async function takeRaiseOffer(actor: Actor.Implementation, { dataset }: HTMLElement): Promise<void> {
  const item = actor.items.get(dataset.raise ?? "");
  const cost = { developmentPoints: Number(dataset.development), storyPoints: Number(dataset.story) };
  if (isItem(item, "attribute")) await inTurn(() => raiseAttribute(item, { rating: Number(dataset.rating), cost }));
}
