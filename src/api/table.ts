import { RANGES } from "../models/fields.ts";
import { attributesOf, isCharacter, isItem, isNpc } from "../models/items.ts";
import { ASSESS_MINUTES } from "../play/assess/procedure.ts";
import { concealmentsFor } from "../play/concealment.ts";
import { type Amounts, CURRENCIES } from "../play/ledger.ts";
import { LIMITS } from "../play/limits.ts";
import { SCALES } from "../play/scales.ts";
import { AUDIENCES, COMMITMENTS, PROCEDURES } from "../play/terms.ts";
import * as check from "../rules/checks.ts";
import { assess as postAssessment } from "../table/assess.ts";
import type { AssessOrder } from "../table/orders.ts";
import { award as writeAward } from "../table/points.ts";
import { request as postRequest } from "../table/request.ts";

import * as read from "./arguments.ts";

const REQUEST = [
  "procedure",
  "actors",
  "attribute",
  "difficulty",
  "note",
  "conceal",
  "audience",
  "title",
  "kind",
] as const;

export async function request(options: unknown): Promise<unknown> {
  const given = read.named(options, REQUEST);
  const procedure = check.oneOf("procedure", given.procedure, PROCEDURES);
  const entries = check.list("actors", given.actors, (name, entry) => [name, entry] as const, {
    min: 1,
    max: LIMITS.seats,
  });
  const actors = await Promise.all(entries.map((entry) => read.actor(...entry)));
  const needsAttribute = procedure !== "grit" && (procedure !== "lots" || check.isGiven(given.difficulty));
  const attribute = read.text("attribute", given.attribute, needsAttribute) || null;
  let difficulty = null;
  if (procedure === "grit") {
    for (const name of ["attribute", "difficulty"] as const) {
      if (check.isGiven(given[name])) check.reject(name, "left out for a Test of Grit", given[name]);
    }
  } else if (attribute) {
    if (!actors.some(isNpc))
      read.among(
        "attribute",
        attribute,
        actors.flatMap((actor) => attributesOf(actor, procedure)),
      );
    difficulty =
      read.optional(given.difficulty, (value) =>
        check.wholeNumber("difficulty", value, SCALES[procedure].difficulty),
      ) ?? null;
  }
  return postRequest({
    procedure,
    actors: [...new Set(actors)],
    attribute,
    difficulty,
    title: read.text("title", given.title),
    kind: read.text("kind", given.kind),
    note: read.text("note", given.note),
    conceal: read.optional(given.conceal, (value) => check.oneOf("conceal", value, concealmentsFor(procedure))),
    audience: read.optional(given.audience, (value) => check.oneOf("audience", value, AUDIENCES)),
  });
}

function target(value: unknown): AssessOrder["target"] {
  if (value instanceof Actor) return read.opponent(value as Actor.Implementation);
  if (value instanceof Item && isItem(value, "gear")) return value;
  return typeof value === "string"
    ? read.text("target", value, true)
    : check.reject("target", "an Actor, a gear Item or a name", value);
}

export async function assess(options: unknown): Promise<unknown> {
  const given = read.named(options, ["actor", "attribute", "target", "commitment", "minutes", "visibility"]);
  const actor = await read.actor("actor", given.actor);
  return postAssessment({
    actor,
    attribute: read.among("attribute", given.attribute, attributesOf(actor, "lots")).name,
    target: target(given.target),
    commitment: check.oneOf("commitment", given.commitment ?? "inspect", COMMITMENTS),
    minutes: check.wholeNumber("minutes", given.minutes, ASSESS_MINUTES),
    visibility: read.visibility(given.visibility),
  });
}

export async function award(who: unknown, points: unknown): Promise<void> {
  const actor = await read.actor("actor", who);
  if (!isCharacter(actor)) check.reject("actor", "a character", actor.type);
  const given = Object.entries(read.named(points, CURRENCIES, "amounts"));
  const amounts: Amounts = Object.fromEntries(
    given.map(([name, value]) => [name, check.wholeNumber(name, value, RANGES.points)]),
  );
  await writeAward(actor, amounts);
}
