import { LIMITS } from "../engine/limits.ts";
import { t } from "../host/text.ts";
import { isNpc } from "../models/items.ts";
import { hasAttributes, scalesOf } from "../models/procedures.ts";
import * as check from "../rules/checks.ts";
import { AUDIENCES, type RequestCircumstance, type RequestOrder } from "../session/posting/orders.ts";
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
];

function readAttribute(
  procedure: string,
  actors: Actor.Implementation[],
  given: Record<string, unknown>,
): Pick<RequestOrder, "attribute" | "difficulty"> {
  if (!hasAttributes(procedure)) {
    for (const name of ["attribute", "difficulty"]) {
      if (check.isGiven(given[name])) check.reject(name, `left out for a ${t(`procedures.${procedure}`)}`, given[name]);
    }
    return { attribute: null, difficulty: null };
  }
  const required = !requestRulesOf(procedure).attributeOptional || check.isGiven(given.difficulty);
  const attribute = read.text("attribute", given.attribute, required) || null;
  if (attribute && !actors.some(isNpc)) read.heldAttribute(attribute, actors, procedure);
  const range = scalesOf(procedure).difficulty;
  return {
    attribute,
    difficulty: read.optional(given.difficulty, (value) => check.wholeNumber("difficulty", value, range)) ?? null,
  };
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

export async function requestCall(procedures: ProcedureApi[], options: unknown): Promise<unknown> {
  const given = read.named(options, [...NAMES, ...procedures.flatMap(({ api }) => api.request?.names ?? [])]);
  const procedure = check.oneOf("procedure", given.procedure, requestableIds());
  const entries = check.list("actors", given.actors, (name, entry) => [name, entry] as const, {
    min: 1,
    max: LIMITS.seats,
  });
  const actors = await Promise.all(entries.map((entry) => read.actor(...entry)));
  const own = procedures.find(({ id }) => id === procedure)?.api.request;
  const { concealments } = requestRulesOf(procedure);
  return request({
    procedure,
    actors,
    ...readAttribute(procedure, actors, given),
    title: read.text("title", given.title),
    choices: own?.read(given),
    circumstances: readSituation(given.circumstances, actors),
    note: read.text("note", given.note),
    conceal: read.optional(given.conceal, (value) => check.oneOf("conceal", value, concealments)),
    audience: read.optional(given.audience, (value) => check.oneOf("audience", value, AUDIENCES)),
  });
}
