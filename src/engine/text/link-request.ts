/** A command as the request that it stands for, and the reverse. */
import type { Concealment } from "../situation-types.ts";
import type { Command } from "./command.ts";

/** All that a request says, but for whom it asks. */
export interface LinkRequest extends Omit<Command, "names"> {
  attributes: string[];
}

/** What a link conceals without being told. Undefined leaves it to the procedure. */
function unsaidConcealment({ attributes, difficulty, stakes }: LinkRequest): Concealment | undefined {
  return difficulty !== null || (attributes.length > 0 && stakes) ? "difficulty" : undefined;
}

/** `rated` says whether the procedure rolls an attribute. If not, a command's name is its title. */
export function requestIn({ names, ...terms }: Command, rated: boolean): LinkRequest {
  const request = rated ? { ...terms, attributes: names } : { ...terms, attributes: [], title: names[0] };
  return { ...request, conceal: request.conceal ?? unsaidConcealment(request) };
}

/** `usual` is what the procedure conceals of such a request unless it is told. */
export function commandFor(request: LinkRequest, rated: boolean, usual: Concealment): Command {
  const { attributes, title, conceal = usual } = request;
  const goesUnsaid = conceal !== "nothing" && conceal === (unsaidConcealment(request) ?? usual);
  return { ...request, names: !rated && title ? [title] : attributes, conceal: goesUnsaid ? undefined : conceal };
}
