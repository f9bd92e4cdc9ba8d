import * as read from "../../api/arguments.ts";
import { isItem } from "../../models/items.ts";
import * as check from "../../rules/checks.ts";
import { type AssessOrder, postAssessment } from "./post.ts";
import { ASSESS_MINUTES, COMMITMENTS } from "./record/types.ts";

function readTarget(value: unknown): AssessOrder["target"] {
  if (value instanceof Actor) return read.opponent(value as Actor.Implementation);
  if (value instanceof Item && isItem(value, "gear")) return value;
  return typeof value === "string"
    ? read.text("target", value, true)
    : check.reject("target", "an Actor, a gear Item or a name", value);
}

export async function assessCall(options: unknown): Promise<unknown> {
  const given = read.named(options, ["actor", "attribute", "target", "commitment", "minutes", "visibility"]);
  const actor = await read.actor("actor", given.actor);
  return postAssessment({
    actor,
    attribute: read.heldAttribute(given.attribute, actor, "lots"),
    target: readTarget(given.target),
    commitment: check.oneOf("commitment", given.commitment ?? "inspect", COMMITMENTS),
    minutes: check.wholeNumber("minutes", given.minutes, ASSESS_MINUTES),
    visibility: read.visibility(given.visibility),
  });
}
