import type { Command, LinkCircumstance } from "../../engine/text/command.ts";
import { requestIn } from "../../engine/text/link-request.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { documentAt } from "../../host/documents.ts";
import { findAttribute } from "../../models/items.ts";
import { gameOf, hasAttributes } from "../../models/procedures.ts";
import { characters, requireOwnActor, selectedActors } from "../../session/actors/actors.ts";
import { knownName } from "../../session/actors/names.ts";
import type { RequestCircumstance, RequestOrder } from "../../session/posting/orders.ts";
import { bestAttribute, usualActors } from "../../session/posting/request.ts";
import type { Launch } from "../procedures.ts";

/** Whom a modifier is for: by a UUID, or by the name on their sheet or their token. */
export function actorsCalled(only: string): Actor.Implementation[] {
  const found: unknown = /^(?:Actor|Scene)\.[\w.]+$/.test(only) && documentAt(only);
  if (found instanceof Actor) return [found as Actor.Implementation];
  return [...new Set([...characters(), ...selectedActors()])].filter((actor) =>
    [actor.name, knownName(actor)].map(nameKey).includes(nameKey(only)),
  );
}

function withActors({ only, ...circumstance }: LinkCircumstance): RequestCircumstance[] {
  if (!only) return [circumstance];
  const named = actorsCalled(only);
  if (!named.length) throw new Problem("commands.nobodyNamed", { name: only });
  return named.map((actor) => ({ ...circumstance, actor }));
}

/** What a command asks for, from a GM. */
export function requestFor(command: Command): RequestOrder {
  const request = requestIn(command, hasAttributes(gameOf(command.procedure)));
  return { ...request, actors: usualActors(), circumstances: request.circumstances?.flatMap(withActors) };
}

/** What a command rolls, from a player. */
export function launchFor(command: Command): Launch {
  const { conceal = "nothing", audience, note } = command;
  if (conceal !== "nothing" || audience || note) throw new Problem("dialogs.gmOnly");
  const { procedure, attributes, title, difficulty, choices, circumstances, stakes } = requestFor(command);
  const actor = requireOwnActor();
  const own = circumstances
    ?.filter((one) => (one.actor ?? actor) === actor)
    .map(({ name, value }) => ({ name, value }));
  // Unless they are asked, a character can roll only what is on their sheet.
  const held = attributes.filter((name) => findAttribute(actor, procedure, name));
  const attribute = bestAttribute(actor, { procedure, attributes: held.length > 0 ? held : attributes });
  return { procedure, actor, attribute, title, difficulty, choices, circumstances: own, stakes };
}
