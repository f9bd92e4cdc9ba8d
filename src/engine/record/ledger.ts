import * as v from "valibot";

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
  move?: {
    card: string;
    seat: number;
    /** The slot of the chronicle line that it is for. */
    slot?: number;
    parent: string;
    by: string;
    /** The UUID of the character who paid, since a copy of them has this entry too. Missing before format 3. */
    payer?: string;
  };
}

/** A macro or an import can put anything here, so an entry is checked as it is read. */
export type Ledger = Record<string, LedgerEntry>;

const DAMAGED: LedgerEntry = { reason: "damaged", amounts: {} };

/** A damaged label is dropped, and the entry still counts. */
const labelsSchema = v.object({
  reason: v.fallback(v.string(), "adjust"),
  who: v.fallback(v.optional(v.string()), undefined),
  at: v.fallback(v.optional(v.number()), undefined),
  note: v.fallback(v.optional(v.string()), undefined),
});

/** Whether its amounts can be summed. A schema would be too slow, since every entry is summed when its actor changes. */
function counts(entry: LedgerEntry | undefined): entry is LedgerEntry {
  const amounts = entry?.amounts;
  return amounts instanceof Object && CURRENCIES.every((currency) => Number.isSafeInteger(amounts[currency] ?? 0));
}

export function balances(ledger: Ledger): Balances {
  const sums: Balances = { portents: 0, storyPoints: 0, developmentPoints: 0 };
  for (const entry of Object.values(ledger)) {
    if (counts(entry)) for (const currency of CURRENCIES) sums[currency] += entry.amounts[currency] ?? 0;
  }
  return sums;
}

/** The first currency that these amounts take from and that is below 0 in `after`. */
export function overdrawn(after: Balances, amounts: Amounts): Currency | undefined {
  return CURRENCIES.find((currency) => (amounts[currency] ?? 0) < 0 && after[currency] < 0);
}

const REFUND = "-refund";

export function refundKey(key: string): string {
  return key + REFUND;
}

/** Undefined for a key that is no refund's. */
export function refundedKey(key: string): string | undefined {
  return key.endsWith(REFUND) ? key.slice(0, -REFUND.length) : undefined;
}

/** The same key and value whoever writes it, so a refund made twice is made once. */
export function refund(key: string, { amounts }: LedgerEntry): Ledger {
  const returned = Object.entries(amounts).map(([currency, amount]) => [currency, 0 - amount]);
  return { [refundKey(key)]: { reason: "refund", amounts: Object.fromEntries(returned) as Amounts } };
}

export type Payment = LedgerEntry & Required<Pick<LedgerEntry, "move">>;

export function unrefunded(ledger: Ledger, key: string): Payment | undefined {
  const entry = ledger[key];
  return counts(entry) && entry.move && !ledger[refundKey(key)] ? (entry as Payment) : undefined;
}

/** The payments that have not been refunded, by key, for the cards whose ids pass the test. */
export function paymentsIn(ledger: Ledger, isWanted: (card: string) => boolean): [key: string, payment: Payment][] {
  return Object.keys(ledger)
    .filter((key) => isWanted(ledger[key]?.move?.card ?? "") && unrefunded(ledger, key))
    .map((key) => [key, ledger[key] as Payment]);
}

/** The entries that make up the balances: a payment and its refund cancel out, and neither is among them. */
export function standingKeys(ledger: Ledger): string[] {
  const isRefund = (key: string): boolean => Object.hasOwn(ledger, refundedKey(key) ?? "");
  return Object.keys(ledger).filter((key) => !isRefund(key) && !(refundKey(key) in ledger));
}

export function readEntry(entry: LedgerEntry | undefined): LedgerEntry {
  return counts(entry) ? { ...entry, ...v.parse(labelsSchema, entry) } : DAMAGED;
}
