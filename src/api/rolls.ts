import { t } from "../host/text.ts";
import { effectOf, itemsOf } from "../models/items.ts";
import { LIMITS } from "../play/limits.ts";
import { SCALES } from "../play/scales.ts";
import type { AttributeProcedure, Modifier, ProcedureId } from "../play/terms.ts";
import * as check from "../rules/checks.ts";
import * as rules from "../rules/index.ts";
import type { RollOrder } from "../table/orders.ts";
import { roll } from "../table/roll.ts";
import * as read from "./arguments.ts";

const COMMON = ["actor", "attribute", "visibility"] as const;

type Posted = Promise<ChatMessage.Implementation | null>;

/** `numbered` is the name under which the procedure takes its number to beat. */
async function readCommon<P extends AttributeProcedure>(
  procedure: P,
  given: Record<string, unknown>,
  numbered: string,
): Promise<Omit<RollOrder<P>, "choices"> & { actor: Actor.Implementation }> {
  const actor = await read.actor("actor", given.actor);
  return {
    procedure,
    actor,
    attribute: read.attribute(given.attribute, actor, procedure),
    against: read.against(numbered, given[numbered], SCALES[procedure].difficulty),
    visibility: read.visibility(given.visibility),
    insisted: check.isGiven(given.visibility),
  };
}

async function pool(options: unknown): Posted {
  const given = read.named(options, [...COMMON, "focus", "burden", "opposition", "effect"]);
  const order = await readCommon("pool", given, "opposition");
  const count = (name: "focus" | "burden"): number | undefined =>
    read.optional(given[name], (value) => check.wholeNumber(name, value, { min: 1, max: rules.pool.MAX_DICE }));
  const effect = read.optional(given.effect, (value) =>
    effectOf(read.among("effect", value, itemsOf(order.actor, "effect"))),
  );
  return roll({ ...order, choices: { focus: count("focus"), burden: count("burden"), effect } });
}

async function lots(options: unknown = {}): Posted {
  const given = read.named(options, [...COMMON, "difficulty", "attack", "traceless"]);
  const choices = check.boolean("attack", given.attack) ? ({ check: "attack" } as const) : {};
  const traceless = check.boolean("traceless", given.traceless);
  const visibility = read.visibility(given.visibility);

  if (check.isGiven(given.attribute))
    return roll({ ...(await readCommon("lots", given, "difficulty")), choices, traceless });
  if (check.isGiven(given.difficulty)) check.reject("attribute", "given with a difficulty", given.attribute);
  const actor = (await read.optional(given.actor, (value) => read.actor("actor", value))) ?? null;
  return roll({ procedure: "lots", actor, attribute: null, against: null, choices, visibility, traceless });
}

function circumstance(name: string, entry: unknown): Modifier {
  const given = typeof entry === "object" ? read.named(entry, ["name", "value"], name) : { value: entry };
  const max = rules.task.MAX_CIRCUMSTANCE;
  if (given.value === 0) check.reject(name, `a whole number from -${max} to -1 or from 1 to ${max}`, 0);
  return {
    name: read.text(`${name}.name`, given.name) || t("task.sources.circumstance"),
    value: check.wholeNumber(name, given.value, { min: -max, max }),
    source: "circumstance",
  };
}

async function task(options: unknown): Posted {
  const given = read.named(options, [...COMMON, "level", "circumstances", "advantages"]);
  const order = await readCommon("task", given, "level");
  const advantage = (name: string, entry: unknown): Modifier => {
    const item = read.among(name, entry, itemsOf(order.actor, "advantage"));
    return { name: item.name, value: item.system.value, source: "advantage" };
  };
  const circumstances = check.list("circumstances", given.circumstances, circumstance, { min: 0, max: LIMITS.lines });
  const room = { min: 0, max: LIMITS.lines - circumstances.length };
  const modifiers = [...circumstances, ...check.list("advantages", given.advantages, advantage, room)];
  return roll({ ...order, choices: { modifiers } });
}

async function grit(options: unknown): Posted {
  const given = read.named(options, ["actor", "task", "kind", "visibility"]);
  return roll({
    procedure: "grit",
    actor: await read.actor("actor", given.actor),
    attribute: null,
    against: null,
    choices: { task: read.text("task", given.task, true), kind: read.text("kind", given.kind) },
    visibility: read.visibility(given.visibility),
  });
}

export const ROLLS = { pool, lots, task, grit } satisfies Record<ProcedureId, (options: unknown) => Posted>;
