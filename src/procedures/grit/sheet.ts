import { itemsOf } from "../../models/items.ts";
import { isRolling } from "../../session/screen/shown.ts";
import type { ChronicleItem } from "../../ui/procedures.ts";
import { soleGame } from "../../ui/sheets/listings.ts";
import { summariesOf } from "./trials.ts";
import type { TrialItem } from "./models.ts";

const PAST_SHOWN = 5;

/** While its 3D dice roll, a trial counts as unfinished, or the sheet would tell the outcome first. */
function endOf(trial: TrialItem): number | null {
  return isRolling(trial) ? null : trial.system.end;
}

/** The unfinished trials, however old. A sheet with no other game has room for the latest finished ones too. */
export function trialsContext(actor: Actor.Implementation): object {
  const all = itemsOf(actor, "trial").filter(({ system }) => system.isReadBy(game.user));
  const trials = summariesOf(all.filter((trial) => endOf(trial) === null));
  const ended = soleGame() ? all.filter((trial) => endOf(trial) !== null) : [];
  const latest = ended.sort((a, b) => (endOf(b) ?? 0) - (endOf(a) ?? 0)).slice(0, PAST_SHOWN);
  return { trials: trials.filter(({ outcome }) => !outcome), past: summariesOf(latest) };
}

export function finishedTrials(actor: Actor.Implementation): ChronicleItem[] {
  return itemsOf(actor, "trial").flatMap((item): ChronicleItem[] => {
    const at = endOf(item);
    return at === null ? [] : [{ item, at, kind: "test" }];
  });
}
