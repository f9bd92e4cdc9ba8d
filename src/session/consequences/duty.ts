/** Which tab brings the world into line with a record, and when. Any may, so this only spares them doing it together. */
import { optionsOf } from "../../models/flags.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import type { RecordChange } from "../screen/changes.ts";
import { audienceChange } from "./audience.ts";
import { convergeRecord, thisTab } from "./converge.ts";
import { isUnmarked, isUnsettled } from "./settled.ts";

/** Milliseconds that the tab on duty has, before the GMs look for themselves, and then the players. */
export const GRACE = { gm: 1500, player: 2300 };

/** How many of the latest records a GM who logs in compares, in case a write came after they were settled. */
const LOOKED_OVER = 20;

const looks = new Map<string, ReturnType<typeof setTimeout>>();

/** Whether the tab on duty may still be writing this record's consequences. */
export function isBeingWritten({ uuid }: RecordDocument): boolean {
  return looks.has(uuid);
}

/** Converges after a wait, in case the tab on duty is asleep or cut off, or has written something out of date. */
export function lookLater(document: RecordDocument): void {
  const { uuid } = document;
  const look = async (): Promise<void> => {
    await convergeRecord(document);
    if (looks.get(uuid) !== timer) return;
    looks.delete(uuid);
    if (isUnsettled(document)) Hooks.callAll("fourfold.unsettled", document);
  };
  clearTimeout(looks.get(uuid));
  // Spread out, so that two tabs seldom find the same thing undone.
  const spread = parseInt(thisTab().slice(-2), 36) % 300;
  const timer = setTimeout(() => void look(), GRACE[game.user.isGM ? "gm" : "player"] + spread);
  looks.set(uuid, timer);
}

/** The writer is known to be awake. A player cannot write to other people's actors, so the active GM sees to their cards. */
function isOnDuty({ document, record, steps }: RecordChange, options: object, userId: string): boolean {
  const { activeGM } = game.users;
  if (!game.users.get(userId)?.isGM && isCard(document)) return !activeGM || activeGM === game.user;
  const { fourfoldTab = thisTab(), fourfoldStores } = optionsOf(options);
  if (userId !== game.user.id || fourfoldTab !== thisTab()) return false;
  // Of two tabs that store one move, the first is on duty. The later one may have brought readers that are out of date.
  return (
    fourfoldStores !== "move" || steps.length > 0 || !!(isCard(document) && record && audienceChange(document, record))
  );
}

/** A card from before format 3 has no `settled` flag to fall behind, so `hasNewReaders` says that it has changed. */
export function followChange(change: RecordChange, options: object, userId: string, hasNewReaders = false): void {
  const { document } = change;
  if (!isUnsettled(document) && !(hasNewReaders && isUnmarked(document))) return;
  lookLater(document);
  if (isOnDuty(change, options, userId)) void convergeRecord(document);
}

/** For a user who has just logged in. `records` are all that there are, the latest last. */
export function convergeAll(records: RecordDocument[]): void {
  const latest = game.user.isGM ? records.slice(-LOOKED_OVER).filter((record) => !isUnmarked(record)) : [];
  for (const record of new Set([...records.filter(isUnsettled), ...latest])) void convergeRecord(record);
}
