import {
  type Amounts,
  balances,
  CURRENCIES,
  type Ledger,
  type LedgerEntry,
  overdrawn,
  refund,
  refundKey,
} from "../engine/record/ledger.ts";
import { moveKey } from "../engine/record/move.ts";
import { phrase, Problem } from "../engine/text/phrase.ts";
import { readText } from "../engine/text/typed.ts";
import { isCharacter } from "../models/items.ts";
import { SETTINGS } from "../models/settings.ts";
import { requireOwner } from "./actors.ts";

type Character = Actor.OfType<"character">;

/** Keyed by writer and id, so that no two writes ever meet. */
export function newKey(id: string = foundry.utils.randomID()): string {
  return moveKey(game.user.id, id);
}

async function write(actor: Character, ledger: Ledger): Promise<void> {
  await actor.update({ system: { ledger } });
}

export async function refundEntry(actor: Character, key: string): Promise<void> {
  const { [key]: entry, [refundKey(key)]: refunded } = actor.system.ledger;
  if (entry && !refunded) await write(actor, refund(key, entry));
}

/** One write. Foundry has no compare-and-set, so a balance that another write has meanwhile emptied is put back. */
export async function writeEntry(actor: Actor.Implementation | null, key: string, entry: LedgerEntry): Promise<void> {
  if (!isCharacter(actor)) throw new Problem("session.notCharacter");
  requireOwner(actor);
  const short = (ledger: Ledger): Problem | undefined => {
    const after = balances(ledger);
    const currency = overdrawn(after, entry.amounts);
    const cost = -(entry.amounts[currency ?? "portents"] ?? 0);
    return (
      currency &&
      new Problem("session.short", {
        name: actor.name,
        cost,
        held: after[currency] + cost,
        points: phrase(`ledger.${currency}`),
      })
    );
  };
  const signed = { ...entry, who: game.user.name, at: Date.now() };
  const before = short({ ...actor.system.ledger, [key]: signed });
  if (before) throw before;
  await write(actor, { [key]: signed });
  if (!actor.system.ledger[key]) throw new Problem("session.notWritten");
  const after = short(actor.system.ledger);
  if (!after) return;
  await refundEntry(actor, key);
  throw after;
}

export async function award(
  actor: Actor.Implementation,
  amounts: Amounts,
  { reason = "award", note = "" }: { reason?: "award" | "adjust"; note?: string } = {},
): Promise<void> {
  const changes = CURRENCIES.filter((currency) => amounts[currency]).map((currency) => [currency, amounts[currency]]);
  if (changes.length)
    await writeEntry(actor, newKey(), {
      reason,
      amounts: Object.fromEntries(changes) as Amounts,
      note: readText(note),
    });
}

/** Buys one point with Story Points, at the world's rate. */
export async function convert(actor: Actor.Implementation, to: "portents" | "developmentPoints"): Promise<void> {
  const rate = SETTINGS[to === "portents" ? "portentRate" : "developmentRate"].value;
  await writeEntry(actor, newKey(), { reason: "convert", amounts: { storyPoints: -rate, [to]: 1 } });
}
