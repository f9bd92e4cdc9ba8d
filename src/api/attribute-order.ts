import { scalesOf } from "../models/procedures.ts";
import * as check from "../rules/checks.ts";
import type { RollOrder } from "../session/posting/orders.ts";
import * as read from "./arguments.ts";

/** The arguments that every roll of an attribute takes. */
export const ATTRIBUTE_ARGUMENTS = ["actor", "attribute", "visibility", "circumstances", "conditions"] as const;

/** `difficultyName` is the name under which the procedure takes its number to beat. */
export async function readAttributeOrder(
  procedure: string,
  given: Record<string, unknown>,
  difficultyName: string,
): Promise<Omit<RollOrder, "choices"> & { actor: Actor.Implementation }> {
  const actor = await read.actor("actor", given.actor);
  const attribute = read.attribute(given.attribute, actor, procedure);
  const against = read.against(difficultyName, given[difficultyName], scalesOf(procedure).difficulty);
  return {
    procedure,
    actor,
    attribute,
    // An Actor opposes with its attribute of the same name.
    against: against && typeof against === "object" ? { ...against, attribute: attribute ?? undefined } : against,
    circumstances: read.circumstances(given.circumstances),
    visibility: read.visibility(given.visibility),
    insisted: check.isGiven(given.visibility),
  };
}
