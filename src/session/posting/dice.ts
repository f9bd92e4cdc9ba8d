import type { Intent, RecordState, ViewerContext } from "../../engine/record/rules.ts";
import type { Dice } from "../../engine/record/schemas.ts";
import { procedureSessions } from "../procedures.ts";

/** It has a term for each kind of die that is rolled, since Dice So Nice colours a whole term. */
function unrolled({ rules, setup }: RecordState, counts: number[]): Roll {
  const dice = procedureSessions.get(rules.procedure).dice!;
  const die = dice.denomination(setup.details);
  const terms = Object.keys(dice.colours).flatMap((kind, index) =>
    counts[index] ? { kind, count: counts[index] } : [],
  );
  const roll = new dice.Roll(terms.map(({ kind, count }) => `${count}d${die}[${kind}]`).join(" + "));
  for (const [index, { options }] of roll.dice.entries())
    Object.assign(options, { colorset: `fourfold-${terms[index]?.kind}` });
  return roll;
}

/** Rolls an intent's dice into its data. Dice that the roller may not see are never theirs to enter by hand. */
export async function rollIntent(
  { record, knows }: ViewerContext,
  { data, diceCounts }: Intent,
): Promise<{ data: object; roll: Roll | null }> {
  if (!diceCounts) return { data: { ...data }, roll: null };
  const roll = unrolled(record, diceCounts);
  await roll.evaluate({ allowInteractive: knows.dice });
  const faces = roll.dice.map(({ results }) => results.map(({ result }) => result));
  return { data: { ...data, dice: diceCounts.map((count) => (count ? faces.shift() : [])) }, roll };
}

/** A roll that shows stored faces, for 3D dice. Its total means nothing. */
export function rollShowing(record: RecordState, dice: Dice): Roll {
  const counts = dice.map((faces) => faces.length);
  const roll = unrolled(record, counts);
  roll.evaluateSync({ minimize: true });
  const rolled = dice.filter((faces) => faces.length);
  for (const [kind, { results }] of roll.dice.entries()) {
    for (const [index, die] of results.entries()) die.result = rolled[kind]?.[index] ?? die.result;
  }
  return roll;
}
