import * as read from "../../api/arguments.ts";
import { ATTRIBUTE_ARGUMENTS, readAttributeOrder } from "../../api/roll-order.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Modifier } from "../../engine/record/modifier.ts";
import { itemsOf } from "../../models/items.ts";
import * as check from "../../rules/checks.ts";
import { roll } from "../../session/posting/roll.ts";
import { DENIALS, type Task } from "./record/types.ts";

/** A request's `stress: true`, `time: false` and `tools: false` each deny automatic success. */
export function readDenials(given: Record<string, unknown>): Task["choices"] {
  return { denied: DENIALS.filter((name) => read.optionalBoolean(name, given[name]) === (name === "stress")) };
}

export async function taskCall(options: unknown): Promise<unknown> {
  const given = read.named(options, [...ATTRIBUTE_ARGUMENTS, "level", "advantages", "attack"]);
  const order = await readAttributeOrder("task", given, "level");
  const readAdvantage = (name: string, entry: unknown): Modifier => {
    const item = read.among(name, entry, itemsOf(order.actor, "advantage"));
    return { name: item.name, value: item.system.value, source: "advantage" };
  };
  const room = { min: 0, max: LIMITS.lines - (order.circumstances?.length ?? 0) };
  const modifiers = check.list("advantages", given.advantages, readAdvantage, room);
  return roll<Task["choices"]>({ ...order, choices: { ...order.choices, modifiers } });
}
