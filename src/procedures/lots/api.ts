import * as read from "../../api/arguments.ts";
import { ATTRIBUTE_ARGUMENTS, readAttributeOrder } from "../../api/attribute-order.ts";
import * as check from "../../rules/checks.ts";
import { roll } from "../../session/posting/roll.ts";
import type { Lots } from "./record/types.ts";

export async function lotsCall(options: unknown = {}): Promise<unknown> {
  const given = read.named(options, [...ATTRIBUTE_ARGUMENTS, "difficulty", "attack", "traceless", "note"]);
  const attack = read.optional(given.attack, (value) => check.boolean("attack", value));
  const choices: Lots["choices"] = read.conditions(given.conditions);
  if (attack !== undefined) choices.check = attack ? "attack" : "other";
  const note = read.text("note", given.note);
  const traceless = check.boolean("traceless", given.traceless);
  const visibility = read.visibility(given.visibility);

  if (check.isGiven(given.attribute) || check.isGiven(given.effect)) {
    const order = await readAttributeOrder("lots", given, "difficulty");
    return roll({ ...order, choices: { ...order.choices, ...choices }, traceless, note });
  }
  if (check.isGiven(given.difficulty)) check.reject("attribute", "given with a difficulty", given.attribute);
  const actor = (await read.optional(given.actor, (value) => read.actor("actor", value))) ?? null;
  const circumstances = read.circumstances(given.circumstances);
  return roll({
    procedure: "lots",
    actor,
    attribute: null,
    against: null,
    choices,
    visibility,
    traceless,
    note,
    circumstances,
  });
}
