import type { Consequence } from "../../engine/record/consequence.ts";
import { changesBetween, type ConsequenceChanges, consequencesOf } from "../../engine/record/consequences.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import type { Overdue } from "../../engine/record/viewer.ts";
import type { RecordDocument } from "../../models/records.ts";
import { AUDIENCE_HANDLER, isHiddenUnlessRevealed } from "./audience.ts";
import { CHRONICLE_HANDLER } from "./chronicle.ts";
import { CONDITION_HANDLER, overdueConditions } from "./conditions.ts";
import type { ConsequenceHandler } from "./consequence-handler.ts";
import { wroteFirst } from "../moves/first-write.ts";
import { procedureSessions } from "../procedures.ts";
import { shownState, whenShown } from "../screen/shown.ts";

const SHARED_HANDLERS: Record<string, ConsequenceHandler> = {
  audience: AUDIENCE_HANDLER,
  condition: CONDITION_HANDLER,
  chronicle: CHRONICLE_HANDLER,
};

/** A card offers what is overdue only once its keeper has had this long to write it. */
const TIME_TO_WRITE = 2000;

/** For each record that has just changed, a mark of its latest change. */
const beingWritten = new Map<string | null, symbol>();

const queues = new Map<string | null, Promise<void>>();

async function writeChanges(
  document: RecordDocument,
  record: RecordState,
  { apply, takeBack }: ConsequenceChanges,
): Promise<void> {
  // An icon on a token would tell how the dice will land.
  await whenShown(document);
  const handlers = { ...SHARED_HANDLERS, ...procedureSessions.get(record.rules.procedure).consequenceHandlers };
  for (const [type, handler] of Object.entries(handlers)) {
    const [gone, come] = [takeBack, apply].map((list) => list.filter((one) => one.type === type));
    try {
      if (gone?.length) await handler.takeBack(document, gone);
      if (come?.length) await handler.apply(document, come);
    } catch (error) {
      console.warn(`Fourfold | A consequence (${type}) could not be written.`, error);
    }
  }
}

/** Writes the difference between `before` and the record as it stands. What fails is logged, and its card offers it. */
export function writeConsequences(document: RecordDocument, before: Consequence[]): void {
  const { uuid, system } = document;
  const record = system.state;
  if (!record) return;
  const changes = changesBetween(before, consequencesOf(record, isHiddenUnlessRevealed(document)));
  if (!changes.apply.length && !changes.takeBack.length) return;
  const turn = (queues.get(uuid) ?? Promise.resolve()).then(async () => {
    await writeChanges(document, record, changes);
    if (queues.get(uuid) === turn) queues.delete(uuid);
  });
  queues.set(uuid, turn);
}

/**
 * For a change that was no move, which every tab of this user hears of. A condition can be made only once, so the tabs
 * race to write a claim. Its answer also brings a tab that has slept up to date.
 */
export async function claimConsequences(document: RecordDocument, before: Consequence[]): Promise<void> {
  const { state, isHidden } = document.system;
  const due = state ? changesBetween(before, consequencesOf(state, isHidden)).apply : [];
  const claim = { flags: { fourfold: { claim: foundry.utils.randomID() } } };
  const isContested = due.some(({ type }) => type === "condition");
  if (!isContested || (await wroteFirst(document, "claim", claim))) writeConsequences(document, before);
}

/** A card that Foundry's own menu has made public lands what it was holding. */
export async function noteMadePublic(document: RecordDocument): Promise<void> {
  const record = document.system.state;
  if (record && record.rulings.state.revealed !== "all")
    await claimConsequences(document, consequencesOf(record, true));
}

/** The lines of a chronicle are for whoever reads their card. */
export function noteNewReaders(document: RecordDocument): void {
  const { state } = document.system;
  const all = state ? consequencesOf(state, isHiddenUnlessRevealed(document)) : [];
  const others = all.filter(({ type }) => type !== "chronicle");
  writeConsequences(document, others);
}

/** `redraw` is called if the record's conditions have not all been written in good time. */
export function expectConsequences(document: RecordDocument, redraw: () => void): void {
  const { uuid } = document;
  const mark = Symbol();
  beingWritten.set(uuid, mark);
  const look = async (): Promise<void> => {
    const wasRolling = shownState(document) !== document.system.state;
    await whenShown(document);
    if (beingWritten.get(uuid) !== mark) return;
    if (wasRolling) return expectConsequences(document, redraw);
    beingWritten.delete(uuid);
    if (overdueConditions(document)) redraw();
  };
  setTimeout(() => void look(), TIME_TO_WRITE);
}

export function overdueOf(document: RecordDocument): Overdue | null {
  return beingWritten.has(document.uuid) ? null : overdueConditions(document);
}
