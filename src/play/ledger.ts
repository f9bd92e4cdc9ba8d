export const CURRENCIES = ["portents", "storyPoints", "developmentPoints"] as const;
export const REASONS = ["award", "adjust", "convert", "retell", "blot", "result", "refund"] as const;

export type Currency = (typeof CURRENCIES)[number];
export type Balances = Record<Currency, number>;
export type Amounts = Partial<Balances>;

/** Written once and never changed. It says nothing of the card but its id, since owners and observers read it. */
export interface Entry {
  reason: (typeof REASONS)[number];
  amounts: Amounts;
  /** The writer's name, copied. */
  who?: string;
  /** Milliseconds since 1970. */
  at?: number;
  note?: string;
  /** Set on a payment, which is stored under the key of the move that it stands or falls with. */
  move?: { card: string; seat: number; parent: string; by: string };
}

export type Ledger = Record<string, Entry>;

export function balances(ledger: Ledger): Balances {
  const sums: Balances = { portents: 0, storyPoints: 0, developmentPoints: 0 };
  for (const { amounts } of Object.values(ledger)) {
    for (const currency of CURRENCIES) sums[currency] += amounts[currency] ?? 0;
  }
  return sums;
}

/** The first currency that these amounts take from and that is below 0 in `after`. */
export function overdrawn(after: Balances, amounts: Amounts): Currency | undefined {
  return CURRENCIES.find((currency) => (amounts[currency] ?? 0) < 0 && after[currency] < 0);
}

export function refundKey(key: string): string {
  return `${key}-refund`;
}

/** The same key and value whoever writes it, so a refund made twice is made once. */
export function refund(key: string, { amounts }: Entry): Ledger {
  const returned = Object.entries(amounts).map(([currency, amount]) => [currency, 0 - amount]);
  return { [refundKey(key)]: { reason: "refund", amounts: Object.fromEntries(returned) as Amounts } };
}

export type Payment = Entry & Required<Pick<Entry, "move">>;

export function unrefunded(ledger: Ledger, key: string): Payment | undefined {
  const entry = ledger[key];
  return entry?.move && !ledger[refundKey(key)] ? (entry as Payment) : undefined;
}
