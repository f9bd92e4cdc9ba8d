import { pays, pointChangeOf, refusalOf, REFUSALS, storedMoveOf } from "../../engine/record/judge.ts";
import { unrefunded } from "../../engine/record/ledger.ts";
import type { Move } from "../../engine/record/move.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import { createQueues } from "../../host/queue.ts";
import { catchUp } from "../../host/races.ts";
import { isCharacter } from "../../models/items.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { actorByUuid, owns } from "../actors/actors.ts";
import { isGone, paymentsOf } from "./payments.ts";
import { viewerOf } from "../screen/viewer.ts";
import { writeMove } from "./write-move.ts";

/** Why a keeper did not store a move: it was refused, or the write failed. */
export const FAILURES = [...REFUSALS, "unwritten"] as const;
export type Failure = (typeof FAILURES)[number];

export interface MoveRequest {
  key: string;
  move: Move;
  sender: User.Implementation;
  /** The server's time at which the sender may turn to another keeper. */
  until: number;
}

/** Those online who may write a record's moves, in the order in which they are asked. */
export function keepersOf(document: RecordDocument): User.Implementation[] {
  const others = isCard(document) ? [...game.users.filter(({ isGM }) => isGM), document.author] : [];
  const all = [document.system.keeper, ...others.filter((user) => user?.active)];
  return [...new Set(all)].filter((user) => !!user);
}

function isPaidFor(document: RecordDocument, record: RecordState, { key, move, sender }: MoveRequest): boolean {
  if (move.kind === "blank") {
    // A blank makes other players' moves late, so it is accepted only to settle a payment.
    const payments = isCard(document) ? paymentsOf(sender, [document]) : [];
    return payments.some(({ payment }) => payment.move.seat === move.seat && payment.move.parent === move.parent);
  }
  const change = pointChangeOf(record, move, sender.id!);
  if (!change) return true;
  const actor = actorByUuid(change.actor);
  return (
    isCharacter(actor) && owns(sender, actor) && pays(unrefunded(actor.system.ledger, key), change, document.id, move)
  );
}

function isStored(document: RecordDocument, key: string): boolean {
  return key in document.system.moves;
}

async function judgeAndWrite(document: RecordDocument, request: MoveRequest): Promise<Failure | null> {
  const { key, move, sender, until } = request;
  const record = document.system.state;
  if (!record) return "malformed";
  if (isStored(document, key)) return null;
  const refusal = refusalOf(record, move, viewerOf(document, sender));
  if (refusal) return refusal;
  if (!isPaidFor(document, record, request)) return "unpaid";
  if (game.time.serverTime > until) {
    // This tab has slept, and what was done meanwhile is still on its way here.
    await catchUp();
    return isGone(document) ? "late" : judgeAndWrite(document, { ...request, until: Infinity });
  }
  await writeMove(document, key, storedMoveOf(record, move, { id: sender.id!, name: sender.name }));
  // A module can cancel a write without an error.
  return isStored(document, key) ? null : "unwritten";
}

const inTurn = createQueues();

/** Checks and writes one move, after every earlier one on the same record. */
export function keepMove(document: RecordDocument, request: MoveRequest): Promise<Failure | null> {
  return inTurn(document.uuid, () => judgeAndWrite(document, request)).catch((error: unknown): Failure | null => {
    console.warn("Fourfold | Writing a move failed.", error);
    return isStored(document, request.key) ? null : "unwritten";
  });
}
