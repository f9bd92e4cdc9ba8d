import * as read from "../../api/arguments.ts";
import { roll } from "../../session/posting/roll.ts";
import type { GritChoices } from "./trials.ts";

export async function gritCall(options: unknown): Promise<unknown> {
  const given = read.named(options, ["actor", "task", "kind", "visibility", "circumstances"]);
  return roll<GritChoices>({
    procedure: "grit",
    actor: await read.actor("actor", given.actor),
    attribute: null,
    against: null,
    choices: { task: read.text("task", given.task, true), kind: read.text("kind", given.kind) },
    circumstances: read.circumstances(given.circumstances),
    visibility: read.visibility(given.visibility),
  });
}
