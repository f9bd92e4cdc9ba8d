import { type Glance, byGM, type MoveRule, type State, type Step } from "./procedure.ts";
import { RULINGS } from "./record.ts";
import { RULING_MOVES, SKIP } from "./rulings.ts";

export function ruleFor(state: State, index: number, kind: string): MoveRule | undefined {
  if (index !== RULINGS && kind === "skip") return SKIP;
  const moves: Record<string, MoveRule> = index === RULINGS ? RULING_MOVES : state.procedure.moves;
  return Object.hasOwn(moves, kind) ? moves[kind] : undefined;
}

export function can(glance: Glance, kind: string, data?: object): boolean {
  const rule = ruleFor(glance.state, glance.index, kind);
  return !!rule && !glance.skipped && rule.may(glance, data) && rule.open(glance);
}

export function mayUndo(glance: Glance, { move }: Step): boolean {
  if (byGM(glance)) return true;
  return move.by === glance.viewer.id && !!ruleFor(glance.state, glance.index, move.kind)?.quiet?.(glance);
}
