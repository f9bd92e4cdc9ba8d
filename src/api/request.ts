import { LIMITS } from "../engine/limits.ts";
import { CONDITION_RANGES, type Stakes } from "../engine/situation-types.ts";
import { AUDIENCES } from "../engine/text/command.ts";
import type { Feature } from "../engine/text/features.ts";
import { t } from "../host/text.ts";
import { hasAttributes, scalesOf } from "../models/procedures.ts";
import * as check from "../rules/checks.ts";
import type { RequestCircumstance, RequestOrder } from "../session/posting/orders.ts";
import { requestableIds, requestRulesOf } from "../session/procedures.ts";
import { request } from "../session/posting/request.ts";
import * as read from "./arguments.ts";
import type { ProcedureApi } from "./procedures.ts";

const NAMES = [
  "procedure",
  "actors",
  "attribute",
  "difficulty",
  "note",
  "conceal",
  "audience",
  "title",
  "circumstances",
  "stakes",
];

function readAttributes(
  procedure: string,
  given: Record<string, unknown>,
): Pick<RequestOrder, "attributes" | "difficulty"> {
  if (!hasAttributes(procedure)) {
    for (const name of ["attribute", "difficulty"]) {
      if (check.isGiven(given[name])) check.reject(name, `left out for a ${t(`procedures.${procedure}`)}`, given[name]);
    }
    return { attributes: [], difficulty: null };
  }
  const difficulty = read.optionalNumber("difficulty", given.difficulty, scalesOf(procedure).difficulty) ?? null;
  const required = !requestRulesOf(procedure).attributeOptional || difficulty !== null;
  const readName = (name: string, entry: unknown): string => read.text(name, entry, true);
  const attributes = Array.isArray(given.attribute)
    ? check.list("attribute", given.attribute, readName, { min: 1, max: LIMITS.choices })
    : [read.text("attribute", given.attribute, required)].filter(Boolean);
  return { attributes, difficulty };
}

function readSituation(value: unknown, actors: Actor.Implementation[]): RequestCircumstance[] {
  return read.circumstances(value, ["actor"]).map((circumstance, index) => {
    const { actor: given } = (value as { actor?: unknown }[])[index]!;
    if (!check.isGiven(given)) return circumstance;
    const actor = actors.find((one) => one === given || one.uuid === given);
    return {
      ...circumstance,
      actor: actor ?? check.reject(`circumstances[${index}].actor`, "one of the actors", given),
    };
  });
}

function readFeature(name: string, value: unknown): Feature {
  const given = read.named(value, ["name", "rank"], name);
  return {
    name: read.text(`${name}.name`, given.name, true),
    rank: check.wholeNumber(`${name}.rank`, given.rank, CONDITION_RANGES.rank),
  };
}

function readStakes(value: unknown): Stakes {
  const { name, features, modifier } = read.named(value, ["name", "features", "modifier"], "stakes");
  return {
    name: read.text("stakes.name", name, true),
    features: check.list("stakes.features", features, readFeature, { min: 0, max: LIMITS.features }),
    modifier: check.wholeNumber("stakes.modifier", modifier ?? 0, CONDITION_RANGES.modifier),
  };
}

export async function requestCall(procedures: ProcedureApi[], options: unknown): Promise<unknown> {
  const given = read.named(options, [...NAMES, ...procedures.flatMap(({ api }) => api.request?.names ?? [])]);
  const procedure = check.oneOf("procedure", given.procedure, requestableIds());
  const actors = await Promise.all(check.list("actors", given.actors, read.actor, { min: 1, max: LIMITS.seats }));
  const own = procedures.find(({ id }) => id === procedure)?.api.request;
  const { concealments } = requestRulesOf(procedure);
  return request({
    procedure,
    actors,
    ...readAttributes(procedure, given),
    title: read.text("title", given.title),
    choices: own?.read(given),
    circumstances: readSituation(given.circumstances, actors),
    stakes: read.optional(given.stakes, readStakes),
    note: read.text("note", given.note),
    conceal: read.optional(given.conceal, (value) => check.oneOf("conceal", value, concealments)),
    audience: read.optional(given.audience, (value) => check.oneOf("audience", value, AUDIENCES)),
  });
}
