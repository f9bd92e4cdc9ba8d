/** Whom an NPC's attack buttons would attack. */
import { flagsOf } from "../../models/flags.ts";
import { isCharacter } from "../../models/items.ts";
import { isOut } from "../../models/wounds.ts";
import { firstAssailantOf } from "./rounds.ts";

type Placed = TokenDocument.Implementation;

/** The ids of the tokens that the GM last attacked, by the attacker's disposition, so that a pack is aimed only once. */
const lastOfSide = new Map<number, string[]>();

/** Those of these tokens that are still there to be attacked. A retired character has no row, so is never one. */
export function tokensToAttack(attacker: Placed, ids: string[]): Placed[] {
  return ids
    .flatMap((id) => attacker.parent?.tokens.get(id) ?? [])
    .filter(({ actor }) => actor && actor !== attacker.actor && !(isCharacter(actor) && actor.system.retired));
}

function targetedIds(): string[] {
  return [...game.user.targets].map(({ document }) => document.id!);
}

function assailantOf({ actor, parent }: Placed): string[] | undefined {
  const uuid = firstAssailantOf(actor!);
  const token = uuid ? parent?.tokens.find((one) => one.actor?.uuid === uuid) : undefined;
  return token && [token.id!];
}

/** The first of: the GM's targets, its own last targets, whoever first attacked it, and its side's last targets. */
export function aimOf(attacker: Placed): Placed[] {
  const targeted = tokensToAttack(attacker, targetedIds());
  if (targeted.length) return targeted;
  const remembered = flagsOf(attacker).attacked ?? assailantOf(attacker) ?? lastOfSide.get(attacker.disposition) ?? [];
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
  if (attacked.join() !== flagsOf(attacker).attacked?.join())
    await attacker.update({ flags: { fourfold: { attacked } } });
}
