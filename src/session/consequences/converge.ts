/** The one piece of code that brings the world into line. Nothing is written that was worked out before a wait. */
import type { Consequence } from "../../engine/record/consequence.ts";
import { consequenceKey } from "../../engine/record/consequences.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import { createQueues } from "../../host/queue.ts";
import { catchUp, despiteRaces } from "../../host/races.ts";
import { withOptions } from "../../models/flags.ts";
import { isCard, recordByUuid, type RecordDocument } from "../../models/records.ts";
import { isNewerWorld } from "../../models/settings.ts";
import { procedureSessions } from "../procedures.ts";
import { isRolling, whenShown } from "../screen/shown.ts";
import { audienceWrites } from "./audience.ts";
import { CHRONICLE_HANDLER } from "./chronicle.ts";
import { CONDITION_HANDLER } from "./conditions.ts";
import type { ConsequenceHandler, DueWrite } from "./handler.ts";
import { dueConsequences, isUnsettled, settlingWrites } from "./settled.ts";

const SHARED_HANDLERS: Record<string, ConsequenceHandler> = {
  condition: CONDITION_HANDLER,
  chronicle: CHRONICLE_HANDLER,
};

/** More than any change takes. A module can cancel a write without an error, and it would then be due for ever. */
const MOST_ROUNDS = 8;

const inTurn = createQueues();

let tabId: string | undefined;

export function thisTab(): string {
  return (tabId ??= foundry.utils.randomID());
}

/**
 * Makes the writes that `compare` finds due, and compares again, until there is none that this user may make. Any number
 * of tabs may do so at once. `subject` names what is being kept in line.
 */
export function converge(subject: string, compare: () => DueWrite[], options: object = {}): Promise<void> {
  const due = (): DueWrite[] => (isNewerWorld() ? [] : compare().filter(({ allowed }) => allowed));
  return inTurn(subject, async () => {
    for (let round = 0; due().length; round++) {
      if (round === MOST_ROUNDS) throw new Error("A write was made, and changed nothing.");
      await catchUp();
      await Promise.all(due().map((write) => despiteRaces(() => write.run({ ...options }))));
    }
  }).catch((error: unknown) => console.warn(`Fourfold | ${subject} could not be brought into line.`, error));
}

function handlersOf({ rules }: RecordState): Record<string, ConsequenceHandler> {
  return { ...SHARED_HANDLERS, ...procedureSessions.get(rules.procedure).consequenceHandlers };
}

/** A type whose handler cannot tell is taken to have reached the world. */
export function reachedWorld(document: RecordDocument, record: RecordState, one: Consequence): boolean {
  return handlersOf(record)[one.type]?.isWritten?.(document, one) ?? true;
}

function writesFor(document: RecordDocument, record: RecordState, isStored: boolean): DueWrite[] {
  // Who reads a card decides what else it does.
  const audience = isCard(document) ? audienceWrites(document, record) : [];
  if (audience.length) return isStored ? audience : [];
  const handlers = handlersOf(record);
  const due = dueConsequences(document, record);
  const writes = Object.entries(handlers).flatMap(([type, handler]) =>
    handler.writes(
      document,
      record,
      due.filter((one) => one.type === type),
    ),
  );
  if (writes.length || !isStored) return writes;
  const landed = due.filter((one) => one.landed || handlers[one.type]?.isWritten?.(document, one));
  return settlingWrites(document, landed.map(consequenceKey), due);
}

/** Deleting a card takes nothing back, so a deleted card's unwritten consequences are still written. */
export async function convergeRecord(known: RecordDocument): Promise<void> {
  const { uuid } = known;
  const compare = (): DueWrite[] => {
    // An unlinked token's items are made anew on each change.
    const stored = recordByUuid(uuid);
    const document = stored ?? (isCard(known) && isUnsettled(known) ? known : null);
    const record = document?.system.state;
    // An icon on a token would tell how the dice will land.
    return record && !isRolling(document) ? writesFor(document, record, !!stored) : [];
  };
  do {
    await whenShown(known);
    await converge(uuid, compare, withOptions({ fourfoldFor: uuid, fourfoldTab: thisTab() }));
  } while (isRolling(known));
}
