import { STATES } from "./actor-models.ts";
import { iconOf } from "./icons.ts";

export type State = (typeof STATES)[number];

/** The status that an actor has while it lacks each state. */
export const STATUS_WITHOUT = {
  soul: "soulless",
  healthy: "unwell",
  rested: "tired",
  fed: "hungry",
} as const satisfies Record<State, string>;

export function hasState({ system }: Actor.Implementation, state: State): boolean {
  return (system as Partial<Record<State, boolean>>)[state] ?? true;
}

export function statesShownBy({ statuses }: { statuses: ReadonlySet<string> }): State[] {
  return STATES.filter((state) => statuses.has(STATUS_WITHOUT[state]));
}

/** Each has a fixed id, so two users who set one at once cannot make two. */
export function registerStatuses(): void {
  for (const id of Object.values(STATUS_WITHOUT)) {
    const _id = `fourfold${id}`.padEnd(16, "0");
    CONFIG.statusEffects.push({ id, _id, name: `FOURFOLD.statuses.${id}`, img: iconOf(id) });
  }
}
