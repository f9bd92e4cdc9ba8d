import { STRANGER } from "./concealment.ts";
import { LIMITS } from "./limits.ts";
import { chainOf, placeOf, placesOf, spentSince } from "./place.ts";
import type { Chain, MoveRule, Place, Procedure, State, Step } from "./procedure.ts";
import { PROCEDURE_TABLE } from "./procedures.ts";
import { isSetup, isStoredMove, type Move, type PlayRecord, type Setup, type StoredMove } from "./record.ts";
import { ruleFor } from "./rights.ts";
import { isOnScale } from "./rulings.ts";

function chainFrom<Now>(now: Now): Chain<Now> {
  return { head: "", length: 0, now, standing: [] };
}

/** A setup before any move. */
export function begin(setup: Setup): State {
  const procedure: Procedure = PROCEDURE_TABLE[setup.kind];
  const { conceal, difficulty } = setup;
  return {
    setup,
    procedure,
    rulings: chainFrom({ conceal, difficulty, revealed: null, corrected: {}, overruled: {} }),
    seats: setup.seats.map(() => chainFrom(procedure.start(setup.terms))),
    steps: new Map(),
    stored: new Set(),
  };
}

/** The step that an undo on this chain would take back. */
export function undoable(state: State, index: number): Step | null {
  const last = chainOf(state, index)?.standing.at(-1);
  if (!last) return null;
  const onlyShows = last.move.kind === "reveal" || last.move.kind === "conceal";
  return onlyShows || !spentSince(state, last.order, index) ? last : null;
}

export function isWellFormed(state: State, move: Move): boolean {
  if (!chainOf(state, move.seat)) return false;
  if (move.kind === "blank" || move.kind === "undo") return Object.keys(move.data).length === 0;
  return ruleFor(state, move.seat, move.kind)?.shape(move.data) ?? false;
}

/** The state that a move would leave its seat in, or null if the rules forbid it now. */
export function tryMove(place: Place, rule: MoveRule, data: object, key: string): unknown {
  return !place.skipped && rule.open(place) ? rule.apply(place, data, key) : null;
}

/** Plays one stored move. One whose parent is no longer the head has lost to an earlier one, and does nothing. */
export function advance(state: State, key: string, move: StoredMove): void {
  state.stored.add(key);
  const chain = chainOf(state, move.seat);
  if (!chain || chain.head !== move.parent) return;
  if (move.kind !== "blank") {
    if (chain.length >= LIMITS.moves) return;
    const step: Step = { key, move, before: chain.now, order: state.steps.size, undone: false };
    const rule = ruleFor(state, move.seat, move.kind);
    if (rule) {
      const next = tryMove(placeOf(state, move.seat), rule, move.data, key);
      if (next === null) return;
      chain.now = next;
      chain.standing.push(step);
    } else {
      const last = undoable(state, move.seat);
      if (!last) return;
      last.undone = true;
      step.undoes = last;
      chain.now = last.before;
      chain.standing.pop();
    }
    chain.length++;
    state.steps.set(key, step);
  }
  chain.head = key;
}

/** Null if the record is damaged: no keeper writes a move that is not well formed. */
export function replay({ setup, moves }: PlayRecord): State | null {
  if (!isSetup(setup) || !Object.hasOwn(PROCEDURE_TABLE, setup.kind)) return null;
  if (!PROCEDURE_TABLE[setup.kind].terms(setup.terms)) return null;
  try {
    const state = begin(setup);
    for (const [key, stored] of Object.entries<object>(moves)) {
      // Nothing promises that Foundry keeps an empty object through an update.
      const move = { data: {}, ...stored };
      if (!isStoredMove(move) || !isWellFormed(state, move)) return null;
      advance(state, key, move);
    }
    // The rules refuse numbers that no roll could have had; better here than halfway through a drawing.
    for (const place of placesOf(state)) {
      if (!isOnScale(state, place.seat.rating, setup.difficulty)) return null;
      state.procedure.outcome(place, STRANGER);
    }
    return state;
  } catch {
    return null;
  }
}

export type Fate = "standing" | "undone" | "lost" | "open";

/** What became of a move. Only `open` can still be followed by its landing. */
export function fateOf(state: State, key: string, { seat, parent }: Pick<Move, "seat" | "parent">): Fate {
  const step = state.steps.get(key);
  if (step) return step.undone ? "undone" : "standing";
  return !state.stored.has(key) && chainOf(state, seat)?.head === parent ? "open" : "lost";
}
