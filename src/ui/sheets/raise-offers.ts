import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { attributesOf, isItem } from "../../models/items.ts";
import { raiseAttribute, raiseOfferFor } from "../../session/actors/advancement.ts";
import { amountWords } from "./amounts.ts";
import { inTurn } from "./in-turn.ts";

/**
 * What a sheet shows under a game's attributes while the character can afford to raise any. Those that are too dear keep
 * their places, so that a raise moves no other under the pointer.
 */
export function raiseOffersOf(actor: Actor.Implementation, procedure: string): object | undefined {
  const scale = t(`ratings.${procedure}`);
  const offers = attributesOf(actor, procedure).flatMap((item) => {
    const offer = raiseOfferFor(item);
    if (!offer) return [];
    const { rating, price, cost } = offer;
    const label = t("advancement.offer", { attribute: item.name, scale, rating: figure(rating) });
    const words = amountWords(cost ?? { developmentPoints: price });
    return { id: item.id, rating, ...cost, label, dear: !cost, cost: words };
  });
  return offers.some(({ dear }) => !dear) ? { offers, title: t("advancement.title", { scale }) } : undefined;
}

export async function takeRaiseOffer(actor: Actor.Implementation, { dataset }: HTMLElement): Promise<void> {
  const item = actor.items.get(dataset.raise ?? "");
  const cost = { developmentPoints: Number(dataset.development), storyPoints: Number(dataset.story) };
  if (isItem(item, "attribute")) await inTurn(() => raiseAttribute(item, { rating: Number(dataset.rating), cost }));
}
