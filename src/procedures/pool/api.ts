import * as read from "../../api/arguments.ts";
import { ATTRIBUTE_ARGUMENTS, readAttributeOrder } from "../../api/roll-order.ts";
import { pool } from "../../rules/index.ts";
import { roll } from "../../session/posting/roll.ts";
import type { Pool } from "./record/types.ts";

export async function poolCall(options: unknown): Promise<unknown> {
  const given = read.named(options, [...ATTRIBUTE_ARGUMENTS, "focus", "burden", "opposition"]);
  const order = await readAttributeOrder("pool", given, "opposition");
  const count = (name: "focus" | "burden"): number | undefined =>
    read.optionalNumber(name, given[name], { min: 1, max: pool.MAX_DICE });
  const choices = { ...order.choices, focus: count("focus"), burden: count("burden") };
  return roll<Pool["choices"]>({ ...order, choices });
}
