import { pool } from "../../rules/index.ts";
import { overruling, placeOf } from "../place.ts";
import type { Place } from "../procedure.ts";
import type { Effect } from "../terms.ts";
import { type Count, type Hand, type Spending, sum, total } from "./spending.ts";

export interface PoolSeat {
  roll: { key: string; focus: number[]; burden: number[]; effect: Effect | null } | null;
  pick: pool.Pick | null;
  spent: Spending[];
  /** What the GM made of the dice that were given to the scene. */
  scene: { bad: string; good: string } | null;
}

export type PoolPlace = Place<"pool", PoolSeat>;

const NONE: Count = { profit: 0, waste: 0 };
const MIRRORED: Record<string, pool.Outcome> = { win: "fail", match: "match", fail: "win" };

export function rivalOf({ state, terms, index }: PoolPlace): PoolPlace | null {
  // Seats pair off, so an odd one out throws.
  return terms.contest ? placeOf(state, index ^ 1) : null;
}

/** An NPC facing a player's character picks first, and the player picks knowing its Result. */
export function picksFirst(place: PoolPlace): boolean {
  return !place.seat.player && !!rivalOf(place)?.seat.player;
}

export function hasChoice({ now: { roll } }: PoolPlace): boolean {
  return !!roll && (new Set(roll.focus).size > 1 || new Set(roll.burden).size > 1);
}

export function effectOf({ now, terms, index, option }: PoolPlace): Effect | null {
  return (option ? terms.hands[index]?.effects[Number(option)] : now.roll?.effect) ?? null;
}

export function resolvePick(place: PoolPlace, pick: pool.Pick, opposition: number | null = null): pool.Resolution {
  const { focus = [], burden = [] } = place.now.roll ?? {};
  return pool.resolve({ rank: place.rating, focus, burden, pick, opposition: opposition ?? undefined });
}

/** The pick that stands: the roller's, or the only one, or an NPC's highest Result. */
export function pickOf(place: PoolPlace): pool.Pick | null {
  const { roll, pick } = place.now;
  if (!roll || pick) return pick;
  if (hasChoice(place) && !picksFirst(place)) return null;
  return pool.suggest({ rank: place.rating, focus: roll.focus, burden: roll.burden });
}

export function resolutionOf(place: PoolPlace): pool.Resolution | null {
  const pick = pickOf(place);
  return pick && resolvePick(place, pick);
}

export function oppositionOf(place: PoolPlace): number | null {
  const rival = rivalOf(place);
  return rival ? (resolutionOf(rival)?.result ?? null) : place.difficulty;
}

/** Every pick that bears on this seat's outcome has been made. */
export function isDecided(place: PoolPlace): boolean {
  const rival = rivalOf(place);
  return !!pickOf(place) && (!rival || rival.skipped || !!pickOf(rival));
}

export function outcomeOf(place: PoolPlace): string | null {
  if (!isDecided(place)) return null;
  const rival = rivalOf(place);
  const ruled = overruling(place) ?? (rival && MIRRORED[overruling(rival) ?? ""]);
  const own = resolutionOf(place);
  const opposition = oppositionOf(place);
  return ruled ?? (own && opposition !== null ? pool.compare(own.result, opposition) : null);
}

/** The dice that this seat has handed over. On a Fail that is all of its own, unasked. */
export function givenBy(place: PoolPlace): Count {
  if (outcomeOf(place) === "fail") return total([resolutionOf(place) ?? NONE]);
  return total(place.now.spent.map(({ give }) => give));
}

/** Given dice arrive as the opposite kind. */
export function receivedBy(place: PoolPlace): Count {
  const rival = rivalOf(place);
  const { profit, waste } = rival && pickOf(place) ? givenBy(rival) : NONE;
  return { profit: waste, waste: profit };
}

/** With no rival at the table to take them, given dice are the GM's to spend on the scene. */
export function forScene(place: PoolPlace): Count {
  const rival = rivalOf(place);
  return rival && pickOf(rival) ? NONE : givenBy(place);
}

export function isEmpty({ profit, waste }: Count): boolean {
  return profit + waste === 0;
}

export function handOf(place: PoolPlace): Hand {
  const { spent } = place.now;
  const failed = outcomeOf(place) === "fail";
  const own = (isDecided(place) && !failed && resolutionOf(place)) || NONE;
  const all = total([own, receivedBy(place)]);
  const placed = total(spent);
  const effect = effectOf(place);
  const active = spent.flatMap(({ bonuses }) => bonuses);
  return {
    profit: all.profit - placed.profit,
    waste: all.waste - placed.waste,
    own: spent.length ? NONE : total([own]),
    features: (failed ? [] : (effect?.features ?? [])).map(({ rank }, index) => ({
      rank,
      moved: sum(spent.map(({ features }) => features[index] ?? 0)),
    })),
    bonuses: [...(effect?.bonuses.keys() ?? [])].filter((bonus) => !active.includes(bonus)),
  };
}
