import type { Intent, RecordState, ViewerContext } from "../../engine/record/rules.ts";
import type { Dice } from "../../engine/record/schemas.ts";
import { ProcedureRoll } from "./procedure-roll.ts";
import { procedureSessions } from "../procedures.ts";

function unrolled({ rules, setup }: RecordState, counts: number[]): ProcedureRoll {
  const { dice } = procedureSessions.get(rules.procedure);
  if (!dice) throw new Error(`A ${setup.kind} card has no dice.`);
  return dice.roll(counts, setup.details);
}

/** Rolls an intent's dice into its data. Dice that the roller may not see are never theirs to enter by hand. */
export async function rollIntent(
  { record, knows }: ViewerContext,
  { data, diceCounts }: Intent,
): Promise<{ data: object; roll: ProcedureRoll | null }> {
  if (!diceCounts) return { data: { ...data }, roll: null };
  const roll = unrolled(record, diceCounts);
  await roll.evaluate({ allowInteractive: knows.dice });
  const { faces } = roll;
  return { data: { ...data, dice: diceCounts.map((count) => (count ? faces.shift() : [])) }, roll };
}

/** A roll that shows stored faces, for 3D dice. Its total means nothing. */
export function rollShowing(record: RecordState, dice: Dice): ProcedureRoll {
  const counts = dice.map((faces) => faces.length);
  const roll = unrolled(record, counts);
  roll.evaluateSync({ minimize: true });
  const rolled = dice.filter((faces) => faces.length);
  for (const [kind, { results }] of roll.dice.entries()) {
    for (const [index, die] of results.entries()) die.result = rolled[kind]?.[index] ?? die.result;
  }
  return roll;
}
