import { task } from "../../rules/index.ts";
import { overruling } from "../place.ts";
import type { Place } from "../procedure.ts";
import type { Modifier } from "../terms.ts";

export interface TaskSeat {
  /** No dice means automatic success. */
  test: { key: string; dice: number[] | null; modifiers: Modifier[] } | null;
  /** The GM has offered what a concealed Task Level hides: automatic success before the roll, Extraordinary after. */
  offered: boolean;
  /** The GM has given the telling of an Extraordinary Result to the other side. */
  switched: boolean;
  description: string;
  vetoed: boolean;
}

export type TaskPlace = Place<"task", TaskSeat>;

interface Lists {
  circumstances: number[];
  advantages: number[];
  capped: boolean;
}

function valuesOf(modifiers: Modifier[], source: Modifier["source"]): number[] {
  return modifiers.filter((one) => one.source === source).map(({ value }) => value);
}

export function listsOf(modifiers: Modifier[], capped: boolean): Lists {
  return { circumstances: valuesOf(modifiers, "circumstance"), advantages: valuesOf(modifiers, "advantage"), capped };
}

/** Which of these modifiers count, the rest having lost to a larger one. */
export function countedIn(modifiers: Modifier[]): boolean[] {
  const { circumstances, advantages } = task.modifier(listsOf(modifiers, false)).counted;
  return modifiers.map(({ source }) => !!(source === "advantage" ? advantages : circumstances).shift());
}

/** The roller's modifiers, or the one number that the GM has put in their place. */
export function listsAt({ now, option, terms }: TaskPlace): Lists {
  if (!option) return listsOf(now.test?.modifiers ?? [], terms.capped);
  const total = Number(option);
  const circumstance = Math.min(Math.max(total, -6), 6);
  return {
    circumstances: [circumstance].filter(Boolean),
    advantages: [total - circumstance].filter(Boolean),
    capped: false,
  };
}

export function rolledAt(place: TaskPlace): ReturnType<typeof task.resolve> | null {
  const dice = place.now.test?.dice;
  return dice
    ? task.resolve({ ability: place.rating, level: place.difficulty ?? undefined, dice, ...listsAt(place) })
    : null;
}

export function effectLevelOf(place: TaskPlace): number | null {
  return place.now.test && (rolledAt(place)?.effectLevel ?? place.rating);
}

/** Of the four criteria only this one is a matter of record; the table judges the others. */
export function isWithinAbility({ rating, difficulty }: TaskPlace): boolean {
  return task.automatic({ ability: rating, level: difficulty ?? undefined, time: true, tools: true, calm: true });
}

export function extraordinaryAt(place: TaskPlace): { cause: "luck" | "skill"; describer: "gm" | "player" } | null {
  const found = rolledAt(place)?.extraordinary;
  if (!found || overruling(place)) return null;
  const luck = (found === "luck") !== place.now.switched;
  return {
    cause: luck ? "luck" : "skill",
    describer: luck || place.now.vetoed || !place.seat.player ? "gm" : "player",
  };
}
