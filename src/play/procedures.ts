import { ASSESS } from "./assess/procedure.ts";
import { GRIT } from "./grit/request.ts";
import { TRIAL } from "./grit/procedure.ts";
import { LOTS } from "./lots/procedure.ts";
import { POOL } from "./pool/procedure.ts";
import type { Procedure } from "./procedure.ts";
import { TASK } from "./task/procedure.ts";
import type { Kind } from "./terms.ts";

export const PROCEDURE_TABLE = {
  pool: POOL,
  lots: LOTS,
  task: TASK,
  grit: GRIT,
  trial: TRIAL,
  assess: ASSESS,
} satisfies Record<Kind, Procedure>;
