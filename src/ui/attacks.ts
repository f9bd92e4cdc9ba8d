/** What an NPC attacks with, in every game that is in use. */
import { attackingAttribute, type AttributeRoll, rollOfEffect } from "../models/effects.ts";
import { itemsOf } from "../models/items.ts";
import { attributeGamesInUse } from "../models/procedures.ts";
import { requireInUse } from "../session/posting/post.ts";
import { procedureUis } from "./procedures.ts";

export interface Attack extends AttributeRoll {
  item?: Item.OfType<"effect">;
}

/** Its Effects, except those that it uses on itself. An NPC with none has a plain attack in each game. */
export function attacksOf(actor: Actor.Implementation): Attack[] {
  const games = attributeGamesInUse();
  const effects = itemsOf(actor, "effect").filter(({ system }) => !system.self);
  if (effects.length && games.length) return effects.map((item) => ({ ...rollOfEffect(item, actor), item }));
  return games.map((procedure) => ({ procedure, attribute: attackingAttribute(actor, procedure) }));
}

/** Against the user's targets: at once if `quick`, and otherwise by way of the dialog. `from` is what was clicked. */
export async function makeAttack(
  actor: Actor.Implementation,
  attack: Attack,
  quick: boolean,
  from: Element | null,
): Promise<unknown> {
  requireInUse(attack.procedure);
  return procedureUis.get(attack.procedure).start?.({ ...attack, actor, choices: { attack: true } }, quick, from);
}
