import { itemsOf } from "../../models/items.ts";
import { isRolling } from "../../session/screen/shown.ts";
import type { ChronicleItem } from "../../ui/procedures.ts";
import { summariesOf } from "./trials.ts";
import type { TrialItem } from "./models.ts";

/** A sheet must not tell how the dice will land. */
function endOf(trial: TrialItem): number | null {
  return isRolling(trial) ? null : trial.system.end;
}

/** The unfinished trials, however old. */
export function trialsContext(actor: Actor.Implementation): object {
  const trials = summariesOf(itemsOf(actor, "trial").filter((trial) => endOf(trial) === null));
  return { trials: trials.filter(({ outcome }) => !outcome) };
}

export function finishedTrials(actor: Actor.Implementation): ChronicleItem[] {
  return itemsOf(actor, "trial").flatMap((item): ChronicleItem[] => {
    const at = endOf(item);
    return at === null ? [] : [{ item, at, kind: "test" }];
  });
}
