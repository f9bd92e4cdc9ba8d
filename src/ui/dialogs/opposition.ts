import { nameKey } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import { attributesOf, ratingOf } from "../../models/items.ts";
import { scalesOf } from "../../models/procedures.ts";
import { mayObserve, party, targeted } from "../../session/actors/actors.ts";
import { type Attempt, opposingAttribute, usualOpposer } from "../../session/posting/attribute-roll.ts";
import type { Opponent } from "../../session/posting/orders.ts";
import { procedureSessions } from "../../session/procedures.ts";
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

/** The targeted tokens, but for the actor's own. */
export function targetsOf(actor: Actor.Implementation): Opponent[] {
  return targeted().filter((target) => target.actor.uuid !== actor.uuid);
}

export function namesIn(named: { name: string }[]): string {
  return named.map(({ name }) => name).join(t("input.comma"));
}

/** A typed number or the targeted tokens. A number that comes with a link is preferred to the tokens. */
export function oppositionFields(
  form: DialogForm,
  attempt: Attempt & { actor: Actor.Implementation },
  given?: number | null,
): Opposition {
  const { procedure, actor, attribute } = attempt;
  const tokens = targetsOf(actor);
  const sources: OptionList = [
    ["token", namesIn(tokens)],
    ["number", t(`dialogs.${procedure}.number`)],
  ];
  const initial = typeof given === "number" ? "number" : "token";
  if (!tokens.length || form.choice("source", "dialogs.against", sources, initial) === "number") {
    return { difficulty: difficultyField(form, procedure, given), targets: [] };
  }
  const observed = tokens.every((token) => mayObserve(token.actor));
  // What is on a sheet that the user may not read must not show in the list.
  const others = observed ? tokens.map((token) => token.actor) : party().filter(mayObserve);
  const names = attributeNames([actor, ...others], procedure);
  const opposer = usualOpposer(procedure, attribute);
  for (const name of [attribute, opposer]) if (name) names.set(nameKey(name), name);
  const choosesOwn = tokens.some((token) => procedureSessions.get(procedure).usualAnswer?.(token.actor, opposer, true));
  const usual: OptionList = (attribute && !choosesOwn) || !names.size ? [] : [["", t("dialogs.usualOpposing")]];
  const chosen = names.get(
    form.choice("opposing", "dialogs.opposing", [...usual, ...names], choosesOwn ? "" : nameKey(opposer ?? "")),
  );
  const targets = tokens.map((token) => ({
    ...token,
    attribute: chosen ?? opposingAttribute(token, attempt) ?? undefined,
  }));
  if (!observed) return { targets, opponent: targets[0], difficulty: "concealed" };
  // What succeeds without dice against the strongest does so against all.
  const ratings = targets.map((target) => ratingOf(target.actor, procedure, target.attribute ?? null));
  const difficulty = Math.max(...ratings);
  return { targets, opponent: targets[ratings.indexOf(difficulty)], difficulty };
}
