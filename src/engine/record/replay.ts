import * as v from "valibot";
import { chainOf, seatContext, seatContexts } from "./context.ts";
import { isOnScale } from "./correction.ts";
import { readRecord, type StoredRecord } from "./format.ts";
import { movesInOrder } from "./move-order.ts";
import { type Move, type StoredMove, storedMoveSchema } from "./move.ts";
import { dataSchemaOf, ruleFor } from "./rights.ts";
import { type Chain, recordRules, type RecordState, type Rulings, type Step } from "./rules.ts";
import type { Setup } from "./setup.ts";
import { withUnseenNamed } from "./unseen.ts";
import { STRANGER } from "./viewer.ts";

function emptyChain<State>(state: State): Chain<State> {
  return { head: "", length: 0, state, standing: [] };
}

/** A seat with a target of its own starts with its own number to beat, as if the GM had given it one. */
function ownNumbers({ seats }: Setup): Rulings["corrected"] {
  const entries = seats.flatMap(({ rating, attribute, opposition }, index) =>
    opposition ? [[index, { rating, attribute, option: "", difficulty: opposition.difficulty }] as const] : [],
  );
  return Object.fromEntries(entries);
}

/** A setup before any move. Throws if its details do not fit its kind. */
export function begin(given: Setup): RecordState {
  const rules = recordRules.get(given.kind);
  const setup = { ...given, details: v.parse(rules.details, given.details) };
  const { conceal, difficulty, note } = setup;
  return {
    setup,
    rules,
    rulings: emptyChain({
      conceal,
      difficulty,
      note,
      revealed: null,
      corrected: ownNumbers(setup),
      amendments: [],
      overruled: {},
      kept: [],
      warded: [],
    }),
    seats: setup.seats.map(() => emptyChain(rules.start(setup.details))),
    steps: new Map(),
    stored: new Map(),
  };
}

function withParsedData(record: RecordState, move: StoredMove): StoredMove {
  const schema = dataSchemaOf(record, move);
  if (!schema) throw new RangeError(`Seat ${move.seat} has no move "${move.kind}".`);
  return { ...move, data: v.parse(schema, move.data) };
}

function play(record: RecordState, key: string, move: StoredMove): void {
  const chain = chainOf(record, move.seat)!;
  chain.head = key;
  if (move.kind === "blank") return;
  const rule = ruleFor(record, move.seat, move.kind);
  const dice = rule?.dice?.(move.data) ?? null;
  const step: Step = { key, move, before: chain.state, order: record.steps.size, dice, undone: false };
  if (rule) {
    chain.state = rule.apply(seatContext(record, move.seat), move.data, key);
    chain.standing.push(step);
  } else {
    const last = chain.standing.pop();
    if (!last) throw new RangeError("An undo has nothing to take back.");
    last.undone = true;
    step.undoes = last;
    chain.state = last.before;
  }
  chain.length++;
  record.steps.set(key, step);
}

/** Plays one more move, which its keeper has just accepted. */
export function advance(record: RecordState, key: string, given: StoredMove): void {
  const move = withParsedData(record, v.parse(storedMoveSchema, given));
  record.stored.set(key, move);
  play(record, key, move);
}

/** Throws if the record is damaged. The moves were judged when they were written, and are not judged again. */
export function replay(stored: StoredRecord): RecordState {
  const { setup, moves } = readRecord(stored);
  const record = begin(setup);
  for (const [key, move] of moves) record.stored.set(key, withParsedData(record, move));
  for (const [key, move] of movesInOrder(record.stored)) play(record, key, move);
  if (record.rulings.state.revealed === "all") record.setup = withUnseenNamed(record.setup);
  // The arithmetic refuses numbers that no roll could have had; better here than halfway through a drawing.
  for (const context of seatContexts(record)) {
    const onScale =
      isOnScale(record.rules, context.seat.rating, setup.difficulty) &&
      isOnScale(record.rules, context.rating, context.difficulty);
    if (!onScale) throw new RangeError("A number is off its scale.");
    record.rules.outcome(context, STRANGER);
  }
  return record;
}

export type Fate = "standing" | "undone" | "lost" | "open";

/** What became of a move. Only `open` can still be followed by its landing. */
export function fateOf(record: RecordState, key: string, { seat, parent }: Pick<Move, "seat" | "parent">): Fate {
  const step = record.steps.get(key);
  if (step) return step.undone ? "undone" : "standing";
  return !record.stored.has(key) && chainOf(record, seat)?.head === parent ? "open" : "lost";
}
