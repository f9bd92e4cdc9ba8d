import { nameKey } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import { attributesOf, ratingOf } from "../../models/items.ts";
import { scalesOf } from "../../models/procedures.ts";
import { mayObserve, party, targeted } from "../../session/actors.ts";
import type { Opponent } from "../../session/orders.ts";
import { attributeUiOf } from "../procedures.ts";
import type { Opposition } from "./dialog-part.ts";
import { DialogForm, type OptionList } from "./form.ts";

/** The names of these actors' attributes, once each whatever their spelling. */
export function attributeNames(actors: Actor.Implementation[], procedure: string): Map<string, string> {
  const names = actors.flatMap((actor) => attributesOf(actor, procedure).map(({ name }) => name));
  return new Map(names.map((name) => [nameKey(name), name]));
}

/** Named numbers are chosen from a list; the others are typed. */
export function difficultyField(form: DialogForm, procedure: string, initial?: number | null): number | null {
  const label = `difficulties.${procedure}`;
  const range = scalesOf(procedure).difficulty;
  const { levels } = attributeUiOf(procedure);
  if (!levels) return form.number("difficulty", label, range, initial, true);
  const named: OptionList = Array.from({ length: range.max + 1 }, (_, level) => [`${level}`, levels.name(level)]);
  const level = form.choice("level", label, [["", levels.none()], ...named], `${initial}`);
  return level ? Number(level) : null;
}

/** The targeted token, unless it is the actor's own. */
export function targetedOpponent(actor: Actor.Implementation): Opponent | null {
  const target = targeted();
  return target?.actor.uuid === actor.uuid ? null : target;
}

/** A typed number or the targeted token. A number that comes with a link is preferred to the token. */
export function oppositionFields(
  form: DialogForm,
  procedure: string,
  actor: Actor.Implementation,
  attribute: string | null,
  given?: number | null,
): Opposition {
  const target = targetedOpponent(actor);
  const sources: OptionList = [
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
