import * as read from "../../api/arguments.ts";
import { readOrder } from "../../api/roll-order.ts";
import { roll } from "../../session/posting/roll.ts";
import type { GritChoices } from "./trials.ts";

export async function gritCall(options: unknown): Promise<unknown> {
  const given = read.named(options, ["actor", "task", "kind", "visibility", "circumstances"]);
  return roll<GritChoices>({
    ...readOrder("grit", given, await read.actor("actor", given.actor)),
    choices: { task: read.text("task", given.task, true), kind: read.text("kind", given.kind) },
  });
}
