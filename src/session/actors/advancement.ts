import { dequal } from "dequal";
import { type Ledger, overdrawn, refund, refundKey } from "../../engine/record/ledger.ts";
import {
  costOfRaise,
  nextRaiseKey,
  priceOfRaise,
  type Raise,
  raiseAt,
  type RaiseCost,
  ratingAfterUndo,
  standingRaises,
} from "../../engine/record/raises.ts";
import { figure, type Phrase, phrase, Problem } from "../../engine/text/phrase.ts";
import { serverDate } from "../../host/clock.ts";
import { despiteRaces } from "../../host/races.ts";
import { isCharacter, isItem } from "../../models/items.ts";
import { characterNumbers } from "../../models/making.ts";
import { inUse, scalesOf } from "../../models/procedures.ts";
import { countedRaises, raiseFlags } from "../../models/raises.ts";
import { SETTINGS } from "../../models/settings.ts";
import { requireOwner } from "./actors.ts";

type Character = Actor.OfType<"character">;
type Attribute = Item.OfType<"attribute">;

interface RaiseOffer {
  rating: number;
  /** In Development Points. */
  price: number;
  /** What would be paid. Undefined if the character cannot afford it. */
  cost: RaiseCost | undefined;
}

interface RatingChange {
  item: Attribute;
  rating: number;
  /** A raise, or the undoing of one. */
  step: 1 | -1;
}

/** The next step for an attribute that can take one. */
export function raiseOfferFor({ actor, system }: Attribute): RaiseOffer | undefined {
  const { procedure } = system;
  const rating = system.rating + 1;
  if (!isCharacter(actor) || !inUse(procedure) || rating > scalesOf(procedure).rating.max) return undefined;
  const price = priceOfRaise(rating, characterNumbers(procedure, 0).price, SETTINGS.raisePrice.value);
  const cost = costOfRaise(price, actor.system, SETTINGS.developmentRate.value);
  return { rating, price, cost };
}

/** An unlinked token's actor is given the whole item, since it is not known to merge a part of one. */
function itemAfter({ item, rating, step }: RatingChange): object {
  const base = item.actor?.isToken ? item.toObject() : { _id: item.id };
  return foundry.utils.mergeObject(base, { system: { rating }, flags: raiseFlags(item, step) });
}

/** The entry and the rating go in one update of the actor, so neither can be stored without the other. */
async function writeStep(actor: Character, ledger: Ledger, change?: RatingChange): Promise<void> {
  const items = change && [itemAfter(change)];
  await despiteRaces(() => actor.update({ system: { ledger }, ...(items && { items }) }));
  if (!Object.keys(ledger).every((key) => actor.system.ledger[key])) throw new Problem("session.notWritten");
}

async function takeBackRaise(actor: Character, key: string): Promise<void> {
  const { ledger } = actor.system;
  const [entry, raise] = [ledger[key], raiseAt(ledger, key)];
  if (!entry || !raise || ledger[refundKey(key)]) return;
  const item = actor.items.get(raise.item);
  if (!isItem(item, "attribute") || countedRaises(item) === undefined) return writeStep(actor, refund(key, entry));
  const rating = Math.max(ratingAfterUndo(item.system.rating, raise), scalesOf(item.system.procedure).rating.min);
  await writeStep(actor, refund(key, entry), { item, rating, step: -1 });
}

/** Refuses unless the step and its price are still those that the user was `shown`. */
export async function raiseAttribute(item: Attribute, shown: { rating: number; cost: RaiseCost }): Promise<void> {
  const { actor, name: attribute } = item;
  if (!isCharacter(actor)) throw new Problem("session.notCharacter");
  requireOwner(actor);
  const offer = raiseOfferFor(item);
  if (offer?.rating !== shown.rating || !dequal(offer.cost, shown.cost))
    throw new Problem("advancement.changed", { attribute });
  const raise: Raise = { item: item.id!, attribute, procedure: item.system.procedure, rating: offer.rating };
  const key = nextRaiseKey(actor.system.ledger, raise.item);
  const amounts = { developmentPoints: 0 - shown.cost.developmentPoints, storyPoints: 0 - shown.cost.storyPoints };
  const entry = { reason: "raise", amounts, raise, who: game.user.name, at: serverDate() };
  await writeStep(actor, { [key]: entry }, { item, rating: offer.rating, step: 1 });
  if (!overdrawn(actor.system, amounts)) return;
  // Foundry has no compare-and-set, so someone else may have spent the same points a moment earlier.
  await takeBackRaise(actor, key);
  throw new Problem("advancement.spent", { attribute });
}

/** An attribute's raises are undone from the latest back, so that each step that stands was paid for at its own price. */
export function mayUndoRaise({ system: { ledger }, pack }: Character, key: string): boolean {
  const raise = raiseAt(ledger, key);
  return game.user.isGM && !pack && !!raise && standingRaises(ledger, raise.item).at(-1) === key;
}

/** Returns what was paid, whatever the price is now. */
export async function undoRaise(actor: Character, key: string): Promise<void> {
  requireOwner(actor);
  if (actor.system.ledger[refundKey(key)]) return;
  if (!mayUndoRaise(actor, key)) throw new Problem("advancement.notLatest");
  await takeBackRaise(actor, key);
}

/** Undefined for any other entry. */
export function raiseWords(ledger: Ledger, key: string): Phrase | undefined {
  const raise = raiseAt(ledger, key);
  if (!raise) return undefined;
  const { attribute, procedure, rating } = raise;
  return phrase("advancement.raised", { attribute, scale: phrase(`ratings.${procedure}`), rating: figure(rating) });
}
