import { t } from "../../host/text.ts";
import { attributesOf, ratingOf } from "../../models/items.ts";
import { SCALES } from "../../play/scales.ts";
import type { AttributeProcedure } from "../../play/terms.ts";
import { nameKey } from "../../play/typed.ts";
import { mayObserve, party, targeted } from "../../table/cast.ts";
import type { Opponent } from "../../table/orders.ts";
import type { Form, Options } from "./form.ts";

export type Difficulty = number | null | "concealed";

export interface Opposition {
  /** The number as this user may know it; for an opponent, its rating. */
  difficulty: Difficulty;
  opponent?: Opponent;
}

/** The names of these actors' attributes, once each whatever their spelling. */
export function attributeNames(actors: Actor.Implementation[], procedure: AttributeProcedure): Map<string, string> {
  const names = actors.flatMap((actor) => attributesOf(actor, procedure).map(({ name }) => name));
  return new Map(names.map((name) => [nameKey(name), name]));
}

export function levelName(level: number): string {
  return t("dialogs.level", { level, name: t(`task.levels.${level}`) });
}

/** Task Levels are chosen by name; the other numbers are typed. */
export function difficultyField(form: Form, procedure: AttributeProcedure, initial?: number | null): number | null {
  const label = `difficulties.${procedure}`;
  const range = SCALES[procedure].difficulty;
  if (procedure !== "task") return form.number("difficulty", label, range, initial, true);
  const levels: Options = Array.from({ length: range.max + 1 }, (_, level) => [`${level}`, levelName(level)]);
  const level = form.choice("level", label, [["", t("dialogs.task.outcomeTest")], ...levels], `${initial}`);
  return level ? Number(level) : null;
}

/** The targeted token, unless it is the actor's own. */
export function opponentOf(actor: Actor.Implementation): Opponent | null {
  const target = targeted();
  return target?.actor.uuid === actor.uuid ? null : target;
}

/** A typed number or the targeted token. A number that comes with a link is preferred to the token. */
export function oppositionFields(
  form: Form,
  procedure: AttributeProcedure,
  actor: Actor.Implementation,
  attribute: string | null,
  given?: number | null,
): Opposition {
  const target = opponentOf(actor);
  const sources: Options = [
    ["token", target?.name ?? ""],
    ["number", t(`dialogs.${procedure}.number`)],
  ];
  const initial = typeof given === "number" ? "number" : "token";
  if (!target || form.choice("source", "dialogs.against", sources, initial) === "number") {
    return { difficulty: difficultyField(form, procedure, given) };
  }
  const observed = mayObserve(target.actor);
  // What is on a sheet that the user may not read must not show in the list.
  const names = attributeNames([actor, ...(observed ? [target.actor] : party().filter(mayObserve))], procedure);
  const own = nameKey(attribute ?? "");
  if (attribute) names.set(own, attribute);
  const chosen = names.get(form.choice("opposing", "dialogs.opposing", [...names], own));
  return {
    opponent: { ...target, ...(chosen && { attribute: chosen }) },
    difficulty: observed ? ratingOf(target.actor, procedure, chosen ?? null) : "concealed",
  };
}
