import { type RecordRules, recordRules, type RecordTypes } from "../record/rules.ts";
import type { Sight } from "../record/sight.ts";
import { Registry } from "../registry.ts";
import type { Phrase } from "../text/phrase.ts";
import type { SeatBuilder } from "./seat-builder.ts";
import type { Sentence } from "./sentence.ts";

/** A kind of record: its rules, and how it is shown. */
export interface RecordKind<Types extends RecordTypes = RecordTypes> extends RecordRules<Types> {
  /** Fills the builder, and returns what the procedure's own card template needs. */
  view(builder: SeatBuilder<Types>): object | null;
  /** What happened on a seat; for a contest, on both. Null until something has. */
  sentence?(sight: Sight<Types>): Sentence | null;
  /** For a write-up of a record that can span evenings: what has been written on it, and how far it is unless it is over. */
  course?(sight: Sight<Types>): { quotes: Phrase[]; open: Phrase | null } | null;
  /** A heading in place of the attribute, from the first seat. */
  title?(sight: Sight<Types>): Phrase | null;
}

export const recordKinds = new Registry<RecordKind>();

/** Forgets a kind's own types, so that it can stand in a list with others. The engine only hands it its own data. */
export function anyKind<Types extends RecordTypes>(kind: RecordKind<Types>): RecordKind {
  return kind as unknown as RecordKind;
}

export function registerRecordKind(kind: RecordKind): void {
  recordRules.add(kind);
  recordKinds.add(kind);
}
