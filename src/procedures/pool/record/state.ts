import { overruling, seatContext } from "../../../engine/record/context.ts";
import { pool } from "../../../rules/index.ts";
import { type DiceCount, type Spendable, sumOf, totalOf } from "./spending.ts";
import type { Pool, PoolContext, PoolEffect } from "./types.ts";

const NONE: DiceCount = { profit: 0, waste: 0 };
const MIRRORED: Record<string, pool.Outcome> = { win: "fail", match: "match", fail: "win" };

export function rivalOf({ record, details, index }: PoolContext): PoolContext | null {
  if (!details.contest) return null;
  // Seats pair off, so an odd one out throws.
  return seatContext<Pool>(record, index % 2 === 0 ? index + 1 : index - 1);
}

/** An NPC facing a player's character picks first, and the player picks knowing its Result. */
export function picksFirst(context: PoolContext): boolean {
  return !context.seat.player && !!rivalOf(context)?.seat.player;
}

export function hasChoice({ state: { roll } }: PoolContext): boolean {
  return !!roll && (new Set(roll.focus).size > 1 || new Set(roll.burden).size > 1);
}

export function effectOf({ state, details, index, option }: PoolContext): PoolEffect | null {
  return (option ? details.hands[index]?.effects[Number(option)] : state.roll?.effect) ?? null;
}

export function resolvePick(
  context: PoolContext,
  pick: pool.DicePick,
  opposition: number | null = null,
): pool.Resolution {
  const { focus = [], burden = [] } = context.state.roll ?? {};
  return pool.resolve({ rank: context.rating, focus, burden, pick, opposition: opposition ?? undefined });
}

/** The pick that stands: the roller's, or the only one, or an NPC's highest Result. */
export function pickOf(context: PoolContext): pool.DicePick | null {
  const { roll, pick } = context.state;
  if (!roll || pick) return pick;
  if (hasChoice(context) && !picksFirst(context)) return null;
  return pool.suggest({ rank: context.rating, focus: roll.focus, burden: roll.burden });
}

export function resolvedPickOf(context: PoolContext): pool.Resolution | null {
  const pick = pickOf(context);
  return pick && resolvePick(context, pick);
}

export function oppositionOf(context: PoolContext): number | null {
  const rival = rivalOf(context);
  return rival ? (resolvedPickOf(rival)?.result ?? null) : context.difficulty;
}

/** Every pick that bears on this seat's outcome has been made. */
export function isDecided(context: PoolContext): boolean {
  const rival = rivalOf(context);
  return !!pickOf(context) && (!rival || rival.skipped || !!pickOf(rival));
}

export function outcomeOf(context: PoolContext): string | null {
  if (!isDecided(context)) return null;
  const rival = rivalOf(context);
  const ruled = overruling(context) ?? (rival && MIRRORED[overruling(rival) ?? ""]);
  const own = resolvedPickOf(context);
  const opposition = oppositionOf(context);
  return ruled ?? (own && opposition !== null ? pool.compare(own.result, opposition) : null);
}

/** The dice that this seat has handed over. On a Fail that is all of its own, unasked. */
export function givenBy(context: PoolContext): DiceCount {
  if (outcomeOf(context) === "fail") return totalOf([resolvedPickOf(context) ?? NONE]);
  return totalOf(context.state.spent.map(({ give }) => give));
}

/** Given dice arrive as the opposite kind. */
export function receivedBy(context: PoolContext): DiceCount {
  const rival = rivalOf(context);
  const { profit, waste } = rival && pickOf(context) ? givenBy(rival) : NONE;
  return { profit: waste, waste: profit };
}

/** With no rival at the table to take them, given dice are the GM's to spend on the scene. */
export function forScene(context: PoolContext): DiceCount {
  const rival = rivalOf(context);
  return rival && pickOf(rival) ? NONE : givenBy(context);
}

export function spendableOf(context: PoolContext): Spendable {
  const { spent } = context.state;
  const failed = outcomeOf(context) === "fail";
  const own = (isDecided(context) && !failed && resolvedPickOf(context)) || NONE;
  const all = totalOf([own, receivedBy(context)]);
  const placed = totalOf(spent);
  const effect = effectOf(context);
  const active = spent.flatMap(({ bonuses }) => bonuses);
  return {
    profit: all.profit - placed.profit,
    waste: all.waste - placed.waste,
    own: spent.length ? NONE : totalOf([own]),
    features: (failed ? [] : (effect?.features ?? [])).map(({ rank }, index) => ({
      rank,
      moved: sumOf(spent.map(({ features }) => features[index] ?? 0)),
    })),
    bonuses: [...(effect?.bonuses.keys() ?? [])].filter((bonus) => !active.includes(bonus)),
  };
}
