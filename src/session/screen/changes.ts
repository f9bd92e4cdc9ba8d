/** What an update has changed, found by comparing a record with what this client last saw of it. */
import type { RecordState, Step } from "../../engine/record/rules.ts";
import { isCard, type RecordDocument, replayOrWarn } from "../../models/records.ts";

interface Seen {
  keys: string[];
  reader: boolean;
  frame: string;
  /** Kept once there has been a reason to replay it. */
  state?: RecordState | null;
}

export interface RecordChange {
  document: RecordDocument;
  created: boolean;
  /** Null if damaged. A record that has just been made was its bare setup before. */
  before: RecordState | null;
  record: RecordState | null;
  /** The new moves that counted. */
  steps: Step[];
  wasReader: boolean;
}

/** By UUID, since an unlinked token's items are made anew on each change. */
const seenRecords = new Map<string | null, Seen>();

/** What Foundry draws around a card, as far as a move can change it. */
function frameOf(document: RecordDocument): string {
  return isCard(document) ? [document.blind, document.speaker.alias, ...document.whisper].join() : "";
}

function look(document: RecordDocument): Seen {
  const { system } = document;
  return { keys: Object.keys(system.moves), reader: system.isReadBy(game.user), frame: frameOf(document) };
}

/** Notes how a record stands, without replaying it. */
export function rememberRecord(document: RecordDocument): Seen {
  const seen = seenRecords.get(document.uuid) ?? look(document);
  seenRecords.set(document.uuid, seen);
  return seen;
}

/** Keeps the state of a record that is being drawn, which spares a replay at its next update. */
export function rememberState(document: RecordDocument): void {
  if (!hasNewMoves(document)) rememberRecord(document).state ??= document.system.state;
}

export function forgetRecord({ uuid }: RecordDocument): void {
  seenRecords.delete(uuid);
}

function hasNewMoves(document: RecordDocument): boolean {
  return rememberRecord(document).keys.length !== Object.keys(document.system.moves).length;
}

export function hasSameFrame(document: RecordDocument): boolean {
  return seenRecords.get(document.uuid)?.frame === frameOf(document);
}

/** The record as it was before the update that is being handled. */
export function stateSeen(document: RecordDocument): RecordState | null {
  const seen = rememberRecord(document);
  const { setup, moves } = document.system;
  const earlier = seen.keys.filter((key) => key in moves);
  return (seen.state ??= replayOrWarn({ setup, moves: Object.fromEntries(earlier.map((key) => [key, moves[key]!])) }));
}

/** Compares a record with what was last seen of it, which it then replaces. */
export function takeChange(document: RecordDocument, created: boolean): RecordChange {
  if (created) seenRecords.set(document.uuid, { ...look(document), keys: [] });
  const { keys, reader: wasReader } = rememberRecord(document);
  const before = stateSeen(document);
  const record = document.system.state;
  const known = new Set(keys);
  const steps = [...(record?.steps.values() ?? [])].filter(({ key }) => !known.has(key));
  seenRecords.set(document.uuid, { ...look(document), state: record });
  return { document, created, before, record, steps, wasReader };
}
