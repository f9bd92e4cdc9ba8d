/** Whom an NPC's attack buttons would attack. */
import { flagsOf } from "../../models/flags.ts";
import { isCharacter } from "../../models/items.ts";
import { isOut } from "../../models/wounds.ts";
import { firstAssailantOf } from "./rounds.ts";

type Placed = TokenDocument.Implementation;

/** The ids of the tokens that the GM last attacked, by the attacker's disposition, so that a pack needs one aim. */
const lastOfSide = new Map<number, string[]>();

/** The panel has no row for a retired character. */
function canBeAttackedBy(attacker: Placed, { actor }: Placed): boolean {
  return !!actor && actor !== attacker.actor && !(isCharacter(actor) && actor.system.retired);
}

/** Those of these tokens that are still there to be attacked. */
export function tokensToAttack(attacker: Placed, ids: string[]): Placed[] {
  return ids.flatMap((id) => attacker.parent?.tokens.get(id) ?? []).filter((one) => canBeAttackedBy(attacker, one));
}

function targetedIds(): string[] {
  return [...game.user.targets].map(({ document }) => document.id!);
}

function lastAttackedBy(attacker: Placed): string[] | undefined {
  return flagsOf(attacker).attacked;
}

function assailantOf({ actor, parent }: Placed): string[] | undefined {
  const uuid = firstAssailantOf(actor!);
  const token = uuid ? parent?.tokens.find((one) => one.actor?.uuid === uuid) : undefined;
  return token && [token.id!];
}

/** Whom the GM has targeted, or else whom it last attacked. Until then it hits back, or goes for whom its side last did. */
export function aimOf(attacker: Placed): Placed[] {
  const targeted = tokensToAttack(attacker, targetedIds());
  if (targeted.length) return targeted;
  const remembered = lastAttackedBy(attacker) ?? assailantOf(attacker) ?? lastOfSide.get(attacker.disposition) ?? [];
  return tokensToAttack(attacker, remembered).filter(({ actor }) => !isOut(actor!));
}

export function targetOnly(tokens: Placed[]): void {
  const wanted = new Set(tokens.flatMap(({ object }) => object ?? []));
  const held = new Set(game.user.targets);
  for (const token of held.symmetricDifference(wanted)) token.setTarget(wanted.has(token), { releaseOthers: false });
}

/** Each click adds a target or releases one, so that it needs no key. `token` stands for all of its actor's. */
export function toggleTarget({ actor, object }: Placed): void {
  const held = [...game.user.targets].filter((target) => target.actor === actor);
  if (!held.length) object?.setTarget(true, { releaseOthers: false });
  for (const target of held) target.setTarget(false, { releaseOthers: false });
}

/** The targets are released, so that every other row goes back to its own. */
export async function rememberTargets(attacker: Placed): Promise<void> {
  const attacked = tokensToAttack(attacker, targetedIds()).map(({ id }) => id!);
  if (!attacked.length) return;
  lastOfSide.set(attacker.disposition, attacked);
  targetOnly([]);
  if (attacked.join() !== lastAttackedBy(attacker)?.join())
    await attacker.update({ flags: { fourfold: { attacked } } });
}
