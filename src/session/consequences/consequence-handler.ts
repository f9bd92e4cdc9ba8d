import type { Consequence } from "../../engine/record/consequence.ts";
import type { RecordDocument } from "../../models/records.ts";

/** Writes one type of consequence. Doing either twice does it once. */
export interface ConsequenceHandler<Data extends object = object> {
  apply(document: RecordDocument, consequences: Consequence<Data>[]): Promise<void>;
  takeBack(document: RecordDocument, consequences: Consequence<Data>[]): Promise<void>;
}
