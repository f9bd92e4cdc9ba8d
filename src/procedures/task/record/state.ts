import { overruling } from "../../../engine/record/context.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { task } from "../../../rules/index.ts";
import type { Task, TaskContext, TaskModifier, TaskState } from "./types.ts";

/** The Test that stands. An automatic success that a correction has put out of reach is none. */
export function testOf(context: TaskContext): TaskState["test"] {
  const { test } = context.state;
  return test && (test.dice || isWithinAbility(context)) ? test : null;
}

export function modifiersOf({ state }: TaskContext): TaskModifier[] {
  return state.test?.dice ? state.test.modifiers : state.proposed;
}

interface Lists {
  circumstances: number[];
  advantages: number[];
  capped: boolean;
}

function valuesOf(modifiers: TaskModifier[], source: TaskModifier["source"]): number[] {
  return modifiers.filter((one) => one.source === source).map(({ value }) => value);
}

export function modifierLists(modifiers: TaskModifier[], capped: boolean): Lists {
  return { circumstances: valuesOf(modifiers, "circumstance"), advantages: valuesOf(modifiers, "advantage"), capped };
}

/** Which of these modifiers count, the rest having lost to a larger one. */
export function countedIn(modifiers: TaskModifier[]): boolean[] {
  const { circumstances, advantages } = task.modifier(modifierLists(modifiers, false)).counted;
  return modifiers.map(({ source }) => !!(source === "advantage" ? advantages : circumstances).shift());
}

/** The roller's modifiers, or the one number that the GM has put in their place. */
export function modifiersAsCorrected(context: TaskContext): Lists {
  const { option, details } = context;
  if (!option) return modifierLists(modifiersOf(context), details.capped);
  const total = Number(option);
  const circumstance = Math.min(Math.max(total, -6), 6);
  return {
    circumstances: [circumstance].filter(Boolean),
    advantages: [total - circumstance].filter(Boolean),
    capped: false,
  };
}

export function resolvedTestOf(context: TaskContext): ReturnType<typeof task.resolve> | null {
  const dice = context.state.test?.dice;
  return dice
    ? task.resolve({
        ability: context.rating,
        level: context.difficulty ?? undefined,
        dice,
        ...modifiersAsCorrected(context),
      })
    : null;
}

export function effectLevelOf(context: TaskContext): number | null {
  return testOf(context) && (resolvedTestOf(context)?.effectLevel ?? context.rating);
}

/** Of the four criteria only this one is a matter of record; the table judges the others. */
export function isWithinAbility({ rating, difficulty }: TaskContext): boolean {
  return task.automatic({ ability: rating, level: difficulty ?? undefined, time: true, tools: true, calm: true });
}

export function extraordinaryOf(context: TaskContext): { cause: "luck" | "skill"; describer: "gm" | "player" } | null {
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
