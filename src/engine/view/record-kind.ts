import { type RecordRules, recordRules, type RecordTypes } from "../record/rules.ts";
import { Registry } from "../registry.ts";
import { SeatBuilder } from "./seat-builder.ts";

/** A kind of record: its rules, and how it is shown. */
export interface RecordKind<Types extends RecordTypes = RecordTypes> extends RecordRules<Types> {
  /** Fills the builder, and returns what the procedure's own card template needs. */
  view(builder: SeatBuilder<Types>): object | null;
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
