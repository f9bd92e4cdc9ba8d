/** A record as this screen shows it, which is behind the stored one while its 3D dice are in the air. */
import type { RecordState } from "../../engine/record/rules.ts";
import type { RecordDocument } from "../../models/records.ts";
import type { RecordChange } from "./changes.ts";

interface Lag {
  record: RecordState | null;
  /** The dice are those that made the record. */
  opening: boolean;
  caughtUp: Promise<void>;
}

const lags = new Map<string | null, Lag>();

export function shownState(document: RecordDocument): RecordState | null {
  const lag = lags.get(document.uuid);
  return lag ? lag.record : document.system.state;
}

export function isRolling({ uuid }: RecordDocument): boolean {
  return lags.has(uuid);
}

export function isOpeningRoll({ uuid }: RecordDocument): boolean {
  return !!lags.get(uuid)?.opening;
}

export function whenShown({ uuid }: RecordDocument): Promise<void> {
  return lags.get(uuid)?.caughtUp ?? Promise.resolve();
}

/** Holds a change back until its dice, and any that were rolled before them, have landed. */
export function showAfter(
  { document, created, before, record }: RecordChange,
  landing: Promise<unknown> | null,
): Promise<void> {
  const earlier = lags.get(document.uuid);
  if (!earlier && !landing) return Promise.resolve();
  const lag = earlier ?? { record: before, opening: created, caughtUp: Promise.resolve() };
  const caughtUp = Promise.all([lag.caughtUp, landing]).then(() => {
    Object.assign(lag, { record, opening: false });
    if (lag.caughtUp === caughtUp) lags.delete(document.uuid);
  });
  lags.set(document.uuid, Object.assign(lag, { caughtUp }));
  return caughtUp;
}
