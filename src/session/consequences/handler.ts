import type { Consequence } from "../../engine/record/consequence.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import type { RecordDocument } from "../../models/records.ts";

/** One write that would bring the world nearer to what it should be. */
export interface DueWrite {
  /** Whether this user has the right to make it. */
  allowed: boolean;
  /** `options` go with the write. */
  run(options: object): Promise<unknown>;
}

export interface DueConsequence<Data extends object = object> extends Consequence<Data> {
  /** It reached the world once, as the handler's `isWritten` then said. */
  landed: boolean;
  /** It has stood since before format 3, so it is not to be made now. */
  inherited: boolean;
}

/** Compares one type of consequence with the world. It never waits, so both are as they stand. */
export interface ConsequenceHandler<Data extends object = object> {
  /** `due` is all of its type that the record calls for. Whatever else the record has left is to be taken back. */
  writes(document: RecordDocument, record: RecordState, due: DueConsequence<Data>[]): DueWrite[];
  /** Given if the record is to remember that it landed. */
  isWritten?(document: RecordDocument, consequence: Consequence<Data>): boolean;
}
