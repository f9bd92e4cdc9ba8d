import { knowsNamesOn, overruling } from "../../../engine/record/context.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { modifiersOf } from "../../../engine/record/situation.ts";
import type { Circumstance } from "../../../engine/situation-types.ts";
import { grit } from "../../../rules/index.ts";
import { type Course, FACES, type Muster, type Trial, type TrialContext } from "./types.ts";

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

export function courseOf(context: TrialContext): Course {
  const { muster, risks, dice, notes } = context.state;
  const { kind } = context.details;
  const given = modifiersOf(context).map(asLine);
  return { kind, muster, risks, dice, notes, given, correction: Number(context.option) };
}

/** The lines of a muster begin as conditions, so those of someone unseen have no names. */
export function knownCourse(context: ViewerContext<Trial>): Course {
  const course = courseOf(context);
  if (knowsNamesOn(context)) return course;
  const { ticked, lines } = course.muster;
  return { ...course, muster: { ticked, lines: lines.map(({ value }) => ({ name: "", value })) } };
}

/** The trial in the rules' terms. If a correction has made an earlier die fail, the dice after it do not count. */
export function trialOf({ muster, given, correction, risks, dice }: Course): Required<grit.Trial> {
  const upTo = (count: number): Required<grit.Trial> => ({
    mustered: mustered(muster, given) + correction,
    risks: risks.filter(({ after }) => after < count || count === dice.length),
    dice: dice.slice(0, count),
  });
  const failing = [1, 2].find((count) => count < dice.length && grit.resolve(upTo(count)).failedAt);
  return upTo(failing ?? dice.length);
}

export function resolutionOf(context: TrialContext): grit.Resolution {
  return grit.resolve(trialOf(courseOf(context)));
}

export function isOver(context: TrialContext): boolean {
  return !!(overruling(context) ?? resolutionOf(context).outcome);
}

export function freeFaces({ risks }: Pick<Course, "risks">): number[] {
  return FACES.filter((face) => !risks.some(({ faces }) => faces.includes(face)));
}
