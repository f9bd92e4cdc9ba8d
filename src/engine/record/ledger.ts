export const CURRENCIES = ["portents", "storyPoints", "developmentPoints"] as const;

export type Currency = (typeof CURRENCIES)[number];
export type Balances = Record<Currency, number>;
export type Amounts = Partial<Balances>;

/** Written once and never changed. It says nothing of the card but its id, since owners and observers read it. */
export interface LedgerEntry {
  /** Its words are under `ledger.reasons` in the language files. */
  reason: string;
  amounts: Amounts;
  /** The writer's name, copied. */
  who?: string;
  /** Milliseconds since 1970. */
  at?: number;
  note?: string;
  /** Set on a payment, which is stored under the key of the move that it stands or falls with. */
  move?: { card: string; seat: number; parent: string; by: string };
}

export type Ledger = Record<string, LedgerEntry>;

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
export function refund(key: string, { amounts }: LedgerEntry): Ledger {
  const returned = Object.entries(amounts).map(([currency, amount]) => [currency, 0 - amount]);
  return { [refundKey(key)]: { reason: "refund", amounts: Object.fromEntries(returned) as Amounts } };
}

export type Payment = LedgerEntry & Required<Pick<LedgerEntry, "move">>;

export function unrefunded(ledger: Ledger, key: string): Payment | undefined {
  const entry = ledger[key];
  return entry?.move && !ledger[refundKey(key)] ? (entry as Payment) : undefined;
}

/** Oldest first. A refund has no time of its own, since whoever writes it must write the same, so it follows its payment. */
export function entriesInOrder(ledger: Ledger): LedgerEntry[] {
  const keys = Object.keys(ledger);
  const refunds = new Set(keys.map(refundKey));
  return keys
    .filter((key) => !refunds.has(key))
    .sort((a, b) => (ledger[a]!.at ?? 0) - (ledger[b]!.at ?? 0))
    .flatMap((key) => [ledger[key], ledger[refundKey(key)]].filter((entry) => entry !== undefined));
}
