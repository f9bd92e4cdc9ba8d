import * as read from "../../api/arguments.ts";
import { ATTRIBUTE_ARGUMENTS, readAttributeOrder, readOrder } from "../../api/roll-order.ts";
import * as check from "../../rules/checks.ts";
import { roll } from "../../session/posting/roll.ts";
import type { Lots } from "./record/types.ts";

export async function lotsCall(options: unknown = {}): Promise<unknown> {
  const given = read.named(options, [...ATTRIBUTE_ARGUMENTS, "difficulty", "attack", "traceless", "note"]);
  const isCheck = check.isGiven(given.attribute ?? given.effect);
  if (!isCheck && check.isGiven(given.difficulty))
    check.reject("attribute", "given with a difficulty", given.attribute);
  const order = isCheck
    ? await readAttributeOrder("lots", given, "difficulty")
    : readOrder("lots", given, check.isGiven(given.actor) ? await read.actor("actor", given.actor) : null);
  const { attack, ...choices } = order.choices;
  return roll<Lots["choices"]>({
    ...order,
    choices: attack === undefined ? choices : { ...choices, check: attack ? "attack" : "other" },
    traceless: check.boolean("traceless", given.traceless),
    note: read.text("note", given.note),
  });
}
