import { overruling } from "../../../engine/record/context.ts";
import type { Modifier } from "../../../engine/record/modifier.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { modifiersOf } from "../../../engine/record/situation.ts";
import { task } from "../../../rules/index.ts";
import { type Denial, DENIALS, type Extraordinary, type Task, type TaskContext, type TaskState } from "./types.ts";

/** The Test that stands. An automatic success that a correction has put out of reach is none. */
export function testOf(context: TaskContext): TaskState["test"] {
  const { test } = context.state;
  return test && (test.dice || isWithinAbility(context)) ? test : null;
}

/** All but an Advantage or an Adversity count as Circumstances. */
export function modifierLists(modifiers: Modifier[], capped: boolean): Required<task.Modifiers> {
  const valuesOf = (advantages: boolean): number[] =>
    modifiers.filter(({ source }) => (source === "advantage") === advantages).map(({ value }) => value);
  return { circumstances: valuesOf(false), advantages: valuesOf(true), capped };
}

/** Which of these modifiers count, the rest having lost to a larger one. */
export function countedIn(modifiers: Modifier[]): boolean[] {
  const { circumstances, advantages } = task.modifier(modifierLists(modifiers, false)).counted;
  return modifiers.map(({ source }) => !!(source === "advantage" ? advantages : circumstances).shift());
}

/** The seat's modifiers, or the one number that the GM has put in their place. */
export function modifiersAsCorrected(context: TaskContext, modifiers = modifiersOf(context)): Required<task.Modifiers> {
  const { option, details } = context;
  if (!option) return modifierLists(modifiers, details.capped);
  // The rules take no single modifier past 6, so what is left of it goes in as an Advantage.
  const total = Number(option);
  const circumstance = Math.min(Math.max(total, -task.MAX_CIRCUMSTANCE), task.MAX_CIRCUMSTANCE);
  return {
    circumstances: [circumstance].filter(Boolean),
    advantages: [total - circumstance].filter(Boolean),
    capped: false,
  };
}

export function resolvedTestOf(context: TaskContext): task.Resolution | null {
  const dice = context.state.test?.dice;
  if (!dice) return null;
  return task.resolve({ ability: context.rating, level: context.difficulty, dice, ...modifiersAsCorrected(context) });
}

export function effectLevelOf(context: TaskContext): number | null {
  return testOf(context) && (resolvedTestOf(context)?.effectLevel ?? context.rating);
}

function isWithinAbility({ rating, difficulty }: TaskContext): boolean {
  return task.automatic({ ability: rating, level: difficulty, time: true, tools: true, calm: true });
}

/** The criteria that the card itself denies. A contest with another character always counts as stress. */
export function deniedOn({ details, opponent }: TaskContext): Denial[] {
  return DENIALS.filter((denial) => details.denied.includes(denial) || (denial === "stress" && opponent));
}

/** Whether the card allows it. The table still judges the criteria that the card does not deny. */
export function allowsAutomatic(context: TaskContext): boolean {
  return isWithinAbility(context) && !deniedOn(context).length;
}

export function extraordinaryOf(context: TaskContext): Extraordinary | null {
  const found = resolvedTestOf(context)?.extraordinary;
  if (!found || overruling(context)) return null;
  const luck = (found === "luck") !== context.state.switched;
  return {
    cause: luck ? "luck" : "skill",
    describer: luck || context.state.vetoed || !context.seat.player ? "gm" : "player",
  };
}

export function knowsExtraordinary({ knows, state }: Pick<ViewerContext<Task>, "knows" | "state">): boolean {
  return knows.dice && (knows.difficulty || (state.offered && !!state.test?.dice));
}
