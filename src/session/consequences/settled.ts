/** A record notes whether the world is in line with it, so that after a lost connection none need be replayed to find out. */
import { dequal } from "dequal";
import type { Consequence } from "../../engine/record/consequence.ts";
import { consequenceKey, consequencesOf, predatesConsequences } from "../../engine/record/consequences.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import { flagsOf, type RecordFlags } from "../../models/flags.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import type { DueConsequence, DueWrite } from "./handler.ts";

/** The value of the `settled` flag: the count of moves and a card's readers, which are all that consequences depend on. */
function stageOf(document: RecordDocument, moreMoves = 0): string {
  const readers = isCard(document) ? [document.blind, ...document.whisper] : [];
  return [Object.keys(document.system.moves).length + moreMoves, ...readers].join();
}

export function isUnsettled(document: RecordDocument): boolean {
  const { settled } = flagsOf(document);
  return settled !== undefined && settled !== stageOf(document);
}

/** It is from before format 3, and has not been written to since, so it has no `settled` flag. */
export function isUnmarked(document: RecordDocument): boolean {
  return flagsOf(document).settled === undefined;
}

function keysIn(document: RecordDocument, list: "landed" | "inherited"): string[] {
  const keys = flagsOf(document)[list];
  return Array.isArray(keys) ? keys : [];
}

export function asDue<Data extends object>(document: RecordDocument, one: Consequence<Data>): DueConsequence<Data> {
  const key = consequenceKey(one);
  // Format 2 also held a hidden consequence back until its reveal, so on such a card it has yet to be made.
  const isOld = (): boolean => !one.awaitsReveal || predatesConsequences(document.system.state!);
  const inherited = isUnmarked(document) ? isOld() : keysIn(document, "inherited").includes(key);
  return { ...one, inherited, landed: keysIn(document, "landed").includes(key) };
}

export function dueConsequences(document: RecordDocument, record: RecordState): DueConsequence[] {
  return consequencesOf(record, document.system.isHidden).map((one) => asDue(document, one));
}

/** For a record that is about to be created. */
export function firstMarks(document: RecordDocument): Pick<RecordFlags, "settled"> {
  const { state, isHidden } = document.system;
  return { settled: state && consequencesOf(state, isHidden).length ? "" : stageOf(document) };
}

/** `due` is all that the record now calls for. */
function inheritedKeys(document: RecordDocument, due: Consequence[]): string[] {
  if (!isUnmarked(document)) return keysIn(document, "inherited");
  return due.filter((one) => asDue(document, one).inherited).map(consequenceKey);
}

/** Leaves out a list that is as stored. */
function changedLists(document: RecordDocument, landed: string[], inherited: string[]): Partial<RecordFlags> {
  const lists = { landed, inherited };
  const changed = (["landed", "inherited"] as const).filter(
    (list) => isUnmarked(document) || !dequal(lists[list], keysIn(document, list)),
  );
  return Object.fromEntries(changed.map((list) => [list, lists[list]]));
}

interface MoveFacts {
  /** Whether the record will be hidden after it. */
  hidden: boolean;
  keepsReaders: boolean;
  isUndo: boolean;
  isWritten(consequence: Consequence): boolean;
}

/** To go in the write of a move. One that changes no consequence leaves its record settled, and needs no other write. */
export function marksForMove(
  document: RecordDocument,
  before: RecordState,
  after: RecordState,
  move: MoveFacts,
): Partial<RecordFlags> {
  const was = consequencesOf(before, document.system.isHidden);
  const is = consequencesOf(after, move.hidden);
  const keysOf = (all: Consequence[]): Set<string> => new Set(all.map(consequenceKey));
  const isOpen = ({ awaitsReveal }: Consequence): boolean => !awaitsReveal;
  const [had, hadOpen, hasOpen] = [keysOf(was), keysOf(was.filter(isOpen)), keysOf(is.filter(isOpen))];
  // One that was waiting for a reveal, or is no longer called for, has to land anew.
  const landed = [...keysOf(is)].filter((key) => hadOpen.has(key) && keysIn(document, "landed").includes(key));
  // On a card from before format 3, an undo brings back only what had landed. Any other move lands what it calls for.
  const takenBack = keysOf(
    was.filter((one) => isOpen(one) && !hasOpen.has(consequenceKey(one)) && move.isWritten(one)),
  );
  const isRenewed = (key: string): boolean => !move.isUndo && !had.has(key) && hasOpen.has(key);
  const inherited = inheritedKeys(document, was).filter((key) => !takenBack.has(key) && !isRenewed(key));
  const isSame = move.keepsReaders && !isUnsettled(document) && dequal(was, is);
  return {
    settled: isSame ? stageOf(document, 1) : "",
    ...changedLists(document, landed, inherited),
  };
}

/** For a record with which the world is in line. */
export function settlingWrites(document: RecordDocument, landed: string[], due: DueConsequence[]): DueWrite[] {
  const lists = changedLists(document, landed, inheritedKeys(document, due));
  const settled = stageOf(document);
  const unlanded = due.some(
    (one) => one.type === "condition" && !one.chosen && !one.inherited && !landed.includes(consequenceKey(one)),
  );
  const changed = { ...lists, ...(unlanded !== !!flagsOf(document).unlanded && { unlanded }) };
  if (flagsOf(document).settled === settled && !Object.keys(changed).length) return [];
  const flags = { fourfold: { settled, ...changed } };
  return [{ allowed: document.isOwner, run: (options) => document.update({ flags }, { ...options, render: false }) }];
}
