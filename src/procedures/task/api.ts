import * as read from "../../api/arguments.ts";
import { ATTRIBUTE_ARGUMENTS, readAttributeOrder } from "../../api/attribute-order.ts";
import { LIMITS } from "../../engine/limits.ts";
import { t } from "../../host/text.ts";
import { itemsOf } from "../../models/items.ts";
import * as check from "../../rules/checks.ts";
import { task } from "../../rules/index.ts";
import { roll } from "../../session/roll.ts";
import type { Task, TaskModifier } from "./record/types.ts";

function readCircumstance(name: string, entry: unknown): TaskModifier {
  const given = typeof entry === "object" ? read.named(entry, ["name", "value"], name) : { value: entry };
  const max = task.MAX_CIRCUMSTANCE;
  if (given.value === 0) check.reject(name, `a whole number from -${max} to -1 or from 1 to ${max}`, 0);
  return {
    name: read.text(`${name}.name`, given.name) || t("task.sources.circumstance"),
    value: check.wholeNumber(name, given.value, { min: -max, max }),
    source: "circumstance",
  };
}

export async function taskCall(options: unknown): Promise<unknown> {
  const given = read.named(options, [...ATTRIBUTE_ARGUMENTS, "level", "circumstances", "advantages"]);
  const order = await readAttributeOrder("task", given, "level");
  const readAdvantage = (name: string, entry: unknown): TaskModifier => {
    const item = read.among(name, entry, itemsOf(order.actor, "advantage"));
    return { name: item.name, value: item.system.value, source: "advantage" };
  };
  const circumstances = check.list("circumstances", given.circumstances, readCircumstance, {
    min: 0,
    max: LIMITS.lines,
  });
  const room = { min: 0, max: LIMITS.lines - circumstances.length };
  const modifiers = [...circumstances, ...check.list("advantages", given.advantages, readAdvantage, room)];
  return roll<Task["choices"]>({ ...order, choices: { modifiers } });
}
