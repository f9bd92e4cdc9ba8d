import { grit } from "../../rules/index.ts";
import { overruling } from "../place.ts";
import type { Place } from "../procedure.ts";
import type { Muster } from "../terms.ts";

export const FACES = [1, 2, 3, 4, 5, 6];

export interface NamedRisk extends grit.Risk {
  name: string;
}

export interface TrialSeat {
  muster: Muster;
  risks: NamedRisk[];
  dice: number[];
  /** The key of the last die's move. */
  thrown: string;
  /** What happened at each Challenge. */
  notes: string[];
}

export type TrialPlace = Place<"trial", TrialSeat>;

export function mustered({ ticked, lines }: Muster): number {
  const advantages = lines.filter(({ value }) => value > 0).length;
  return grit.muster({
    ...Object.fromEntries(ticked.map((box) => [box, true])),
    advantages,
    disadvantages: lines.length - advantages,
  });
}

/** The trial in the rules' terms, with the GM's correction, and with `changes` that are still only drafted. */
export function trialOf(
  place: TrialPlace,
  changes: Partial<TrialSeat> = {},
): { mustered: number; risks: grit.Risk[]; dice: number[] } {
  const { muster, risks, dice } = { ...place.now, ...changes };
  const total = mustered(muster) + Number(place.option);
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

export function isOver(place: TrialPlace): boolean {
  return !!(overruling(place) ?? grit.resolve(trialOf(place)).outcome);
}

export function freeFaces({ now }: TrialPlace): number[] {
  return FACES.filter((face) => !now.risks.some(({ faces }) => faces.includes(face)));
}
