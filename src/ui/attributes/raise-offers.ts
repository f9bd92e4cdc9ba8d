import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { attributesOf, isItem } from "../../models/items.ts";
import { SETTINGS } from "../../models/settings.ts";
import { raiseAttribute, raiseOfferFor } from "../../session/actors/advancement.ts";
import { inTurn } from "../sheets/in-turn.ts";

export function priceWords(price: number): string {
  return t(price === 1 ? "advancement.onePoint" : "advancement.points", { price });
}

/** What a sheet shows under a game's attributes while the character can afford to raise any. */
export function raiseOffersOf(actor: Actor.Implementation, procedure: string): object | undefined {
  const scale = t(`ratings.${procedure}`);
  const offers = attributesOf(actor, procedure).flatMap((item) => {
    const offer = raiseOfferFor(item);
    if (!offer) return [];
    const label = t("advancement.offer", { attribute: item.name, scale, rating: figure(offer.rating) });
    return { ...offer, id: item.id, label, cost: priceWords(offer.price) };
  });
  if (!offers.length) return undefined;
  const flat = SETTINGS.raisePrice.value;
  return {
    offers,
    title: t("advancement.title", { scale, price: priceWords(Math.min(...offers.map(({ price }) => price))) }),
    rule: flat ? t("advancement.flatRule", { scale, price: priceWords(flat) }) : t("advancement.rule", { scale }),
  };
}

export async function takeRaiseOffer(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const item = actor.items.get(button.dataset.raise ?? "");
  const shown = { rating: Number(button.dataset.rating), price: Number(button.dataset.price) };
  if (isItem(item, "attribute")) await inTurn(() => raiseAttribute(item, shown));
}
