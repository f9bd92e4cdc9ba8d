/** A command as the request that it stands for, and the reverse. */
import type { Concealment } from "../situation-types.ts";
import { blankCommand, type Command } from "./command.ts";

type Shared =
  "procedure" | "alternatives" | "difficulty" | "title" | "note" | "conceal" | "circumstances" | "stakes" | "choices";

/** All that a request says, but for whom it asks. */
export interface LinkRequest extends Pick<Command, Shared> {
  attribute: string | null;
  audience?: "table" | "asked";
}

/** What a link conceals without being told. Undefined leaves it to the procedure. */
function unsaidConcealment({ attribute, difficulty, stakes }: LinkRequest): Concealment | undefined {
  return difficulty !== null || (attribute && stakes) ? "difficulty" : undefined;
}

/** `rated` says whether the procedure rolls an attribute. If not, a command's name is its title. */
export function requestIn(command: Command, rated: boolean): LinkRequest {
  const { name, whisper, unknown: _unknown, secret: _secret, mistake: _mistake, ...shared } = command;
  const request: LinkRequest = {
    ...shared,
    attribute: (rated && name) || null,
    title: rated ? shared.title : name,
    audience: whisper ? "asked" : undefined,
  };
  return { ...request, conceal: request.conceal ?? unsaidConcealment(request) };
}

/** `usual` is what the procedure conceals of such a request unless it is told. */
export function commandFor(request: LinkRequest, rated: boolean, usual: Concealment): Command {
  const { attribute, title, audience, conceal = usual, ...shared } = request;
  const goesUnsaid = conceal !== "nothing" && conceal === (unsaidConcealment(request) ?? usual);
  return {
    ...blankCommand(request.procedure),
    ...shared,
    ...(rated ? { name: attribute ?? "", title } : { name: title ?? "" }),
    conceal: goesUnsaid ? undefined : conceal,
    whisper: audience === "asked",
  };
}
