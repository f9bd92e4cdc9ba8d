import { pays, pointChangeOf, type Refusal, refusalOf, storedMoveOf } from "../engine/record/judge.ts";
import { unrefunded } from "../engine/record/ledger.ts";
import type { Move } from "../engine/record/move.ts";
import type { RecordState } from "../engine/record/rules.ts";
import { isCharacter } from "../models/items.ts";
import { isCard, type RecordDocument } from "../models/records.ts";
import { actorByUuid, owns } from "./actors.ts";
import { paymentsOf } from "./payments.ts";
import { viewerOf } from "./viewer.ts";
import { writeMove } from "./write-move.ts";

function isPaidFor(
  document: RecordDocument,
  record: RecordState,
  key: string,
  move: Move,
  sender: User.Implementation,
): boolean {
  if (move.kind === "blank") {
    // A blank costs other players their moves in flight, so it is only for settling a payment.
    const payments = isCard(document) ? paymentsOf(sender, document) : [];
    return payments.some(({ payment }) => payment.move.seat === move.seat && payment.move.parent === move.parent);
  }
  const change = pointChangeOf(record, move, sender.id ?? "");
  if (!change) return true;
  const actor = actorByUuid(change.actor);
  return (
    isCharacter(actor) &&
    owns(sender, actor) &&
    pays(unrefunded(actor.system.ledger, key), change, document.id ?? "", move)
  );
}

async function judgeAndWrite(
  document: RecordDocument,
  key: string,
  move: Move,
  sender: User.Implementation,
): Promise<Refusal | null> {
  const record = document.system.state;
  if (!record) return "malformed";
  if (record.stored.has(key)) return null;
  const refusal = refusalOf(record, move, viewerOf(document, sender));
  if (refusal) return refusal;
  if (!isPaidFor(document, record, key, move, sender)) return "unpaid";
  await writeMove(document, record, key, storedMoveOf(record, move, sender));
  return null;
}

const queues = new WeakMap<RecordDocument, Promise<unknown>>();

/** Checks and writes one move, after every earlier one on the same record. */
export function keepMove(
  document: RecordDocument,
  key: string,
  move: Move,
  sender: User.Implementation,
): Promise<Refusal | null> {
  const turn = (queues.get(document) ?? Promise.resolve())
    .then(() => judgeAndWrite(document, key, move, sender))
    .catch((error: unknown): Refusal => {
      // Most often the card has just been deleted, which its sender sees for themselves.
      console.warn("Fourfold | A move could not be written.", error);
      return "late";
    });
  queues.set(document, turn);
  return turn;
}
