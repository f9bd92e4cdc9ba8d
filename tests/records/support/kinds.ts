import { registerRecordKind } from "../../../src/engine/view/record-kind.ts";
import { ASSESS_RECORD } from "../../../src/procedures/assess/record/kind.ts";
import { GRIT_REQUEST_RECORD } from "../../../src/procedures/grit/record/request-kind.ts";
import { TRIAL_RECORD } from "../../../src/procedures/grit/record/trial-kind.ts";
import { LOTS_RECORD } from "../../../src/procedures/lots/record/kind.ts";
import { POOL_RECORD } from "../../../src/procedures/pool/record/kind.ts";
import { TASK_RECORD } from "../../../src/procedures/task/record/kind.ts";

for (const kind of [POOL_RECORD, LOTS_RECORD, ASSESS_RECORD, TASK_RECORD, GRIT_REQUEST_RECORD, TRIAL_RECORD]) {
  registerRecordKind(kind);
}
