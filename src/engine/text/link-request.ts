/** A command as the request that it stands for, and the reverse. */
import type { Concealment } from "../situation-types.ts";
import { blankCommand, type Command, type LinkCircumstance } from "./command.ts";

/** All that a request says, but for whom it asks. */
export interface LinkRequest {
  procedure: string;
  attribute: string | null;
  difficulty: number | null;
  title?: string;
  note?: string;
  /** Left out, it is the procedure's usual one. */
  conceal?: Concealment;
  audience?: "table" | "asked";
  circumstances?: LinkCircumstance[];
  choices?: object;
}

/** `rated` says whether the procedure rolls an attribute. If not, a command's name is its title. */
export function requestIn(command: Command, rated: boolean): LinkRequest {
  const { procedure, name, difficulty, conceal, title, note, whisper, circumstances, choices } = command;
  return {
    procedure,
    attribute: (rated && name) || null,
    difficulty,
    title: rated ? title : name,
    note,
    conceal: conceal ?? (difficulty === null ? undefined : "difficulty"),
    audience: whisper ? "asked" : undefined,
    circumstances,
    choices,
  };
}

/** `usual` is what the procedure conceals of such a request unless it is told. */
export function commandFor(request: LinkRequest, rated: boolean, usual: Concealment): Command {
  const { procedure, attribute, difficulty, title, note, conceal = usual, audience, circumstances, choices } = request;
  const unsaid = difficulty === null ? usual : "difficulty";
  return {
    ...blankCommand(procedure),
    ...(rated ? { name: attribute ?? "", title } : { name: title ?? "" }),
    difficulty,
    conceal: conceal !== "nothing" && conceal === unsaid ? undefined : conceal,
    whisper: audience === "asked",
    note,
    circumstances,
    choices,
  };
}
