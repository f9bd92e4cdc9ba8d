import * as read from "../../api/arguments.ts";
import { ATTRIBUTE_ARGUMENTS, readAttributeOrder } from "../../api/attribute-order.ts";
import { itemsOf } from "../../models/items.ts";
import * as check from "../../rules/checks.ts";
import { pool } from "../../rules/index.ts";
import { roll } from "../../session/posting/roll.ts";
import { copyOfEffect } from "./post.ts";
import type { Pool } from "./record/types.ts";

export async function poolCall(options: unknown): Promise<unknown> {
  const given = read.named(options, [...ATTRIBUTE_ARGUMENTS, "focus", "burden", "opposition", "effect"]);
  const order = await readAttributeOrder("pool", given, "opposition");
  const count = (name: "focus" | "burden"): number | undefined =>
    read.optional(given[name], (value) => check.wholeNumber(name, value, { min: 1, max: pool.MAX_DICE }));
  const effect = read.optional(given.effect, (value) =>
    copyOfEffect(read.among("effect", value, itemsOf(order.actor, "effect"))),
  );
  return roll<Pool["choices"]>({
    ...order,
    choices: { ...read.conditions(given.conditions), focus: count("focus"), burden: count("burden"), effect },
  });
}
