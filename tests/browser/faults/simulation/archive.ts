import { isDeepStrictEqual } from "node:util";
import { replay } from "../../../../src/engine/record/replay.ts";
import "../../../records/support/kinds.ts";

/** Every card, trial, move and ledger entry that the server has stored, including those since deleted. */
export class Archive {
  readonly records = new Map();
  readonly entries = new Map();
  /** The keys that were written twice, with different values. */
  readonly rewritten: string[] = [];
  moves = 0;
  /** Each message's whisper, as it was posted. */
  readonly readers = new Map();
  /** The id of each Test of Grit that a user has deleted, and the UUID of each whose card they have. */
  readonly byHand = new Set();
  readonly #trialsShown = new Map();
  /** How many conditions were written, by action. */
  readonly conditions = { create: 0, update: 0, delete: 0 };

  /** Takes the writes out of the list. */
  read(writes) {
    for (const { action, documentName, data, options } of writes.splice(0)) {
      if (documentName === "ActiveEffect") this.conditions[action] += data.length;
      for (const { _id, system, whisper } of data) {
        if (action === "create" && whisper) this.readers.set(_id, whisper);
        if (action === "create" && system?.trial) this.#trialsShown.set(_id, system.trial);
        if (action === "delete" && !options.fourfoldFor) this.byHand.add(this.#trialsShown.get(_id) ?? _id);
        if (action === "create" && system?.setup) this.records.set(_id, { setup: system.setup, moves: {} });
        const record = this.records.get(_id);
        for (const [key, move] of Object.entries((record && system?.moves) ?? {})) {
          if (!record.moves[key]) this.moves++;
          // Two keepers who write one move at once may each have seen a different number of moves on the other seats.
          this.#compare(key, record.moves[key] && { ...record.moves[key], order: move.order }, move);
          record.moves[key] = move;
        }
        if (documentName !== "Actor") continue;
        for (const [key, entry] of Object.entries(system?.ledger ?? {})) {
          this.#compare(key, this.entries.get(key), entry);
          this.entries.set(key, entry);
        }
      }
    }
  }

  /** How many of each kind of move took effect. */
  landed() {
    const steps = [...this.records.values()].flatMap((record) => [...(replay(record)?.steps.values() ?? [])]);
    return tally(steps.map(({ move }) => move.kind));
  }

  #compare(key, before, now) {
    if (before && !isDeepStrictEqual(before, now)) this.rewritten.push(key);
  }
}

export function tally(names: string[]) {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
