import { Problem } from "../../engine/text/phrase.ts";
import { attributesOf } from "../../models/items.ts";
import { party } from "../../session/actors/actors.ts";
import { knownName } from "../../session/actors/names.ts";
import { requireInUse } from "../../session/posting/post.ts";
import { targetsOf } from "../dialogs/opposition.ts";
import { attributeUiOf, procedureUis } from "../procedures.ts";

export interface Attack {
  procedure: string;
  /** Null is the NPC's fallback, or the attribute that the item names. */
  attribute: string | null;
  item?: Item.Implementation;
}

function attackingNames(actor: Actor.Implementation, procedure: string): string[] {
  return attributesOf(actor, procedure).flatMap(({ name, system }) => (system.attacks ? name : []));
}

/** The attribute that the party attacks with in this game, if one is marked. */
export function usualAttack(procedure: string): string | undefined {
  return party().flatMap((actor) => attackingNames(actor, procedure))[0];
}

/** Never none: an NPC with nothing marked has its fallback for the `usual` attribute, or else uses its best one. */
export function attacksOf(actor: Actor.Implementation, procedure: string, usual: string | undefined): Attack[] {
  const items = attributeUiOf(procedure).attackItems?.(actor) ?? [];
  const marked = [
    ...items.map((item) => ({ procedure, attribute: null, item })),
    ...attackingNames(actor, procedure).map((attribute) => ({ procedure, attribute })),
  ];
  if (marked.length) return marked;
  const [best] = attributesOf(actor, procedure).toSorted((a, b) => b.system.rating - a.system.rating);
  return [{ procedure, attribute: usual ?? best?.name ?? null }];
}

/** Rolls at once against the targets. With Shift it opens the dialog first. */
export async function attackWith(
  token: TokenDocument.Implementation,
  button: HTMLElement,
  { shiftKey }: PointerEvent,
): Promise<unknown> {
  const actor = token.actor!;
  const { procedure = "", attribute, itemId = "" } = button.dataset;
  requireInUse(procedure);
  if (!shiftKey && !targetsOf(actor).length) throw new Problem("party.noTarget");
  // Of a linked actor's tokens, a card names the selected one.
  if (knownName(actor) !== token.name) token.object?.control({ releaseOthers: true });
  const launch = { procedure, actor, attribute: attribute || null, item: actor.items.get(itemId) };
  return procedureUis.get(procedure).start?.(launch, !shiftKey, button);
}
