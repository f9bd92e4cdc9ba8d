/**
 * A setup and each move are written once, marked with the format of the release that wrote them, and never rewritten.
 * An older one is migrated as it is read. So there is nothing to interrupt, and a record that arrives later, on an
 * imported actor, is met in the same way.
 */
import * as v from "valibot";
import { type StoredMove, storedMoveSchema } from "./move.ts";
import { wholeSchema } from "./schemas.ts";
import { type Setup, setupSchema } from "./setup.ts";

/** The shape of the stored data that this release writes. */
export const FORMAT = 3;

/** A record as Foundry holds it. Moves are keyed by sender and id. */
export interface StoredRecord {
  setup: object;
  moves: Record<string, object>;
}

type Fields = Record<string, unknown>;

const seatsSchema = v.array(v.looseObject({}));

/** The step at index 0 leads from format 1 to format 2, and so on. */
const SETUP_MIGRATIONS: ((setup: Fields) => Fields)[] = [
  ({ terms, ...setup }) => ({ ...setup, details: terms }),
  // `veiled` became `concealed`, which a card already has if its seats were rewritten when it gained readers.
  (setup) => ({
    ...setup,
    seats: v.parse(seatsSchema, setup.seats).map((seat) => ({ concealed: seat.veiled, ...seat })),
  }),
];

/** Format 1 was ordered only by its keys. `position` is a key's place, below 0 so that later formats' moves follow it. */
const MOVE_MIGRATIONS: ((move: Fields, position: number) => Fields)[] = [
  (move, position) => ({ ...move, order: position }),
  (move) => move,
];

const formatSchema = v.looseObject({ format: v.optional(wholeSchema({ min: 1, max: FORMAT }), 1) });

/** The format of a stored setup or move. Throws if it is damaged. */
export function formatOf(stored: unknown): number {
  return v.parse(formatSchema, stored).format;
}

function migrate(stored: unknown, steps: typeof MOVE_MIGRATIONS, position = 0): Fields {
  const { format, ...fields } = v.parse(formatSchema, stored);
  return steps.slice(format - 1).reduce((earlier, step) => step(earlier, position), fields);
}

export function inThisFormat<Part extends Setup | StoredMove>(part: Part): Part & { format: number } {
  return { ...part, format: FORMAT };
}

/** Throws if the record is damaged, or from a later format. */
export function readRecord({ setup, moves }: StoredRecord): { setup: Setup; moves: Map<string, StoredMove> } {
  const entries = Object.entries(moves).map(
    ([key, move], index, all) =>
      [key, v.parse(storedMoveSchema, migrate(move, MOVE_MIGRATIONS, index - all.length))] as const,
  );
  return { setup: v.parse(setupSchema, migrate(setup, SETUP_MIGRATIONS)), moves: new Map(entries) };
}
