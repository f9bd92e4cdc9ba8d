import {
  type Amounts,
  CURRENCIES,
  type Ledger,
  type LedgerEntry,
  overdrawn,
  refund,
  refundKey,
} from "../../engine/record/ledger.ts";
import { moveKey } from "../../engine/record/move.ts";
import { phrase, Problem } from "../../engine/text/phrase.ts";
import { readText } from "../../engine/text/typed.ts";
import { serverDate } from "../../host/clock.ts";
import { despiteRaces } from "../../host/races.ts";
import { isCharacter } from "../../models/items.ts";
import { SETTINGS } from "../../models/settings.ts";
import { requireExisting, requireOwner } from "./actors.ts";
import { knownName } from "./names.ts";

type Character = Actor.OfType<"character">;

/** For a move or a ledger entry. It holds the writer's id, so that no two users ever write the same key. */
export function newKey(id: string = foundry.utils.randomID()): string {
  return moveKey(game.user.id, id);
}

export async function refundEntry(actor: Character, key: string): Promise<void> {
  const { [key]: entry, [refundKey(key)]: refunded } = actor.system.ledger;
  if (entry && !refunded) await despiteRaces(() => actor.update({ system: { ledger: refund(key, entry) } }));
}

/** One write for all the world's actors. An unlinked token's actor is stored in its token, and takes its own. */
async function writeToAll(actors: Character[], ledger: Ledger): Promise<void> {
  const updates = actors.filter(({ isToken }) => !isToken).map(({ id }) => ({ _id: id, system: { ledger } }));
  await Promise.all([
    updates.length && Actor.implementation.updateDocuments(updates),
    ...actors.filter(({ isToken }) => isToken).map((actor) => actor.update({ system: { ledger } })),
  ]);
}

/** Why this character cannot afford the entry, whether it has been written yet or not. */
function shortfall(actor: Character, key: string, entry: LedgerEntry): Problem | undefined {
  const { ledger, portents, storyPoints, developmentPoints } = actor.system;
  const after = { portents, storyPoints, developmentPoints };
  if (!ledger[key]) for (const currency of CURRENCIES) after[currency] += entry.amounts[currency] ?? 0;
  const currency = overdrawn(after, entry.amounts);
  if (!currency) return undefined;
  const cost = -(entry.amounts[currency] ?? 0);
  const points = phrase(`ledger.${currency}`);
  return new Problem("session.short", { name: knownName(actor), cost, held: after[currency] + cost, points });
}

/** Foundry has no compare-and-set, so a balance that another write has meanwhile emptied is put back. */
export async function writeEntry(
  actors: (Actor.Implementation | null)[],
  key: string,
  entry: LedgerEntry,
): Promise<void> {
  if (!actors.every(isCharacter)) throw new Problem("session.notCharacter");
  for (const actor of actors) {
    requireOwner(actor);
    const problem = shortfall(actor, key, entry);
    if (problem) throw problem;
  }
  await despiteRaces(() => writeToAll(actors, { [key]: { ...entry, who: game.user.name, at: serverDate() } }));
  let problem: Problem | undefined;
  for (const actor of actors) {
    const fault = actor.system.ledger[key] ? shortfall(actor, key, entry) : new Problem("session.notWritten");
    if (fault) await refundEntry(actor, key);
    problem ??= fault;
  }
  if (!problem) return;
  for (const actor of actors) requireExisting(actor);
  throw problem;
}

interface AwardOptions {
  reason?: "award" | "adjust";
  note?: string;
}

/** The same amounts to each, in one write. If one of them cannot afford a loss, nobody's points change. */
export async function awardAll(
  actors: Actor.Implementation[],
  amounts: Amounts,
  { reason = "award", note = "" }: AwardOptions = {},
): Promise<void> {
  const changes = CURRENCIES.filter((currency) => amounts[currency]).map((currency) => [currency, amounts[currency]]);
  if (!changes.length) return;
  const entry = { reason, amounts: Object.fromEntries(changes) as Amounts, note: readText(note) };
  await writeEntry([...new Set(actors)], newKey(), entry);
}

export function award(actor: Actor.Implementation, amounts: Amounts, options?: AwardOptions): Promise<void> {
  return awardAll([actor], amounts, options);
}

/** With Story Points, at the world's rate. */
export async function buyPortent(actor: Actor.Implementation): Promise<void> {
  const amounts = { storyPoints: -SETTINGS.portentRate.value, portents: 1 };
  await writeEntry([actor], newKey(), { reason: "convert", amounts });
}
