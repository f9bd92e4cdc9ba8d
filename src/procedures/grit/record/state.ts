import { overruling } from "../../../engine/record/context.ts";
import { modifiersOf } from "../../../engine/record/situation.ts";
import type { Circumstance } from "../../../engine/situation-types.ts";
import { grit } from "../../../rules/index.ts";
import { FACES, type Muster, type TrialContext, type TrialState } from "./types.ts";

/** A modifier is one situational line, whatever its size. */
export function asLine({ name, value }: Circumstance): Muster["lines"][number] {
  return { name, value: Math.sign(value) };
}

/** `given` is the GM's situation. */
export function mustered({ ticked, lines: own }: Muster, given: Circumstance[] = []): number {
  const lines = [...own, ...given];
  const advantages = lines.filter(({ value }) => value > 0).length;
  return grit.muster({
    ...Object.fromEntries(ticked.map((box) => [box, true])),
    advantages,
    disadvantages: lines.length - advantages,
  });
}

/** The trial in the rules' terms, with the GM's correction, and with `changes` that are still only drafted. */
export function trialOf(
  context: TrialContext,
  changes: Partial<TrialState> = {},
): { mustered: number; risks: grit.Risk[]; dice: number[] } {
  const { muster, risks, dice } = { ...context.state, ...changes };
  const total = mustered(muster, modifiersOf(context)) + Number(context.option);
  // A correction can lower Grit under dice that are already rolled; those after the failing one then never were.
  const bare = risks.map(({ faces, after }) => ({ faces, after }));
  const upTo = (count: number): ReturnType<typeof trialOf> => ({
    mustered: total,
    risks: bare.filter(({ after }) => after < count || count === dice.length),
    dice: dice.slice(0, count),
  });
  const failing = [1, 2].find((count) => count < dice.length && grit.resolve(upTo(count)).failedAt);
  return upTo(failing ?? dice.length);
}

export function isOver(context: TrialContext): boolean {
  return !!(overruling(context) ?? grit.resolve(trialOf(context)).outcome);
}

export function freeFaces({ state }: TrialContext): number[] {
  return FACES.filter((face) => !state.risks.some(({ faces }) => faces.includes(face)));
}
