import { chainOf, contestOf, rivalIndexOf, seatContext } from "./context.ts";
import { byGM } from "./move-parts.ts";
import { type Move, RULINGS } from "./move.ts";
import type {
  JudgedMove,
  MoveKind,
  MoveRule,
  RecordState,
  RecordTypes,
  RulingRule,
  Step,
  ViewerContext,
} from "./rules.ts";
import { RULING_MOVES } from "./rulings.ts";
import { type NoData, noDataSchema, type Schema } from "./schemas.ts";
import { isKnown } from "./secrets.ts";
import { SKIP } from "./skip.ts";

/** The moves that need no rule of a procedure's. A blank only makes every other move with its parent late. */
export interface CommonTypes extends RecordTypes {
  moves: { skip: NoData; undo: NoData; blank: NoData };
}

function ruleAmong<Rule>(rules: Record<string, Rule>, kind: string): Rule | undefined {
  return Object.hasOwn(rules, kind) ? rules[kind] : undefined;
}

export function rulingRuleFor(kind: string): RulingRule | undefined {
  return ruleAmong<RulingRule>(RULING_MOVES, kind);
}

export function seatRuleFor(record: RecordState, index: number, kind: string): MoveRule | undefined {
  if (index === RULINGS) return undefined;
  return kind === "skip" ? SKIP : ruleAmong(record.rules.moves, kind);
}

/** Undefined for an undo, a blank, and a kind that there is not. */
export function ruleFor(record: RecordState, index: number, kind: string): JudgedMove | undefined {
  return index === RULINGS ? rulingRuleFor(kind) : seatRuleFor(record, index, kind);
}

/** A button gives away that its move is open, so it is only for those whom the history would tell of that move. */
function wouldHearOf(context: ViewerContext, kind: string): boolean {
  const rule = seatRuleFor(context.record, context.index, kind);
  return !rule || !!rule.bareLine || isKnown(context, rule.knownWith);
}

/** Undefined for a seat or a kind of move that the record does not have. */
export function dataSchemaOf(record: RecordState, { seat, kind }: Move): Schema<object> | undefined {
  if (!chainOf(record, seat)) return undefined;
  return kind === "blank" || kind === "undo" ? noDataSchema : ruleFor(record, seat, kind)?.schema;
}

export function canMove<Types extends RecordTypes>(
  context: ViewerContext<Types>,
  kind: MoveKind<Types>,
  data?: object,
): boolean {
  const rule = ruleFor(context.record, context.index, kind);
  return !!rule && !context.skipped && rule.may(context, data) && wouldHearOf(context, kind) && rule.open(context);
}

/** The step that this viewer's undo would take back, if they may. */
export function undoableBy(context: ViewerContext): Step | null {
  const { record, index, viewer } = context;
  const last = chainOf(record, index)?.standing.at(-1);
  if (!last) return null;
  const { kind, by } = last.move;
  const contest = index === RULINGS ? undefined : contestOf(record);
  if (contest?.builtOnSince(seatContext(record, rivalIndexOf(index)), last.order)) return null;
  return byGM(context) || (by === viewer.id && ruleFor(record, index, kind)?.playerCanUndo?.(context)) ? last : null;
}
