import { type Amounts, CURRENCIES } from "../engine/record/ledger.ts";
import { RANGES } from "../models/fields.ts";
import { isCharacter } from "../models/items.ts";
import * as check from "../rules/checks.ts";
import { award } from "../session/actors/points.ts";
import * as read from "./arguments.ts";

export async function awardCall(who: unknown, points: unknown, reason?: unknown): Promise<void> {
  const actor = await read.actor("actor", who);
  if (!isCharacter(actor)) check.reject("actor", "a character", actor.type);
  const given = Object.entries(read.named(points, CURRENCIES, "amounts"));
  const amounts: Amounts = Object.fromEntries(
    given.map(([name, value]) => [name, check.wholeNumber(name, value, RANGES.points)]),
  );
  await award(actor, amounts, { note: read.text("reason", reason) });
}
