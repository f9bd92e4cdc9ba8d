import { type Balances, CURRENCIES, type Currency } from "../engine/record/ledger.ts";

export type Bars = Record<Currency, { value: number; max: number }>;

/** Points have no maximum, but a bar needs one. It is full at this many, and at any more. */
const FULL_BAR = 5;

export function barsOf(held: Balances): Bars {
  const bars = CURRENCIES.map((currency) => [
    currency,
    { value: held[currency], max: Math.max(held[currency], FULL_BAR) },
  ]);
  return Object.fromEntries(bars) as Bars;
}

/** The currency behind a token's attribute, whether that is the bar or the plain number. */
export function currencyAt(attribute: string): Currency | undefined {
  return CURRENCIES.find((currency) => [currency, `bars.${currency}`].includes(attribute));
}

/** What Foundry offers as a token's bar and as the combat tracker's resource. */
export function registerBars(): void {
  CONFIG.Actor.trackableAttributes = {
    character: { bar: CURRENCIES.map((currency) => `bars.${currency}`), value: [...CURRENCIES] },
    npc: { bar: [], value: [] },
  };
}
