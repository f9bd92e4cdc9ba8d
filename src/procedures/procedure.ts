import type { ProcedureApi } from "../api/procedures.ts";
import { type RecordKind, registerRecordKind } from "../engine/view/record-kind.ts";
import { registerTerms } from "../host/terms.ts";
import { procedureModels } from "../models/procedures.ts";
import { procedureSessions } from "../session/procedures.ts";
import { procedureUis } from "../ui/procedures.ts";

/** All that is particular to one procedure. Each layer declares the part that it reads. */
export interface Procedure<Choices extends object = object> extends ProcedureApi<Choices> {
  records: RecordKind[];
  /** Its own words, which explain themselves wherever a string uses them: ids under `terms` in the language files. */
  terms?: string[];
  /** Registers with Foundry whatever is its own: types of document, sheets, dice terms. */
  init?(): void;
}

export function registerProcedure(procedure: Procedure): void {
  for (const kind of procedure.records) registerRecordKind(kind);
  procedureModels.add(procedure);
  procedureSessions.add(procedure);
  procedureUis.add(procedure);
  registerTerms(procedure.terms ?? []);
  // Appended, because the first class is the one that ordinary chat rolls use.
  if (procedure.dice) CONFIG.Dice.rolls.push(procedure.dice.Roll as typeof Roll);
  procedure.init?.();
}
