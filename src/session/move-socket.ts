import * as v from "valibot";
import { LIMITS } from "../engine/limits.ts";
import { type Refusal, REFUSALS } from "../engine/record/judge.ts";
import { type Move, moveKey, moveSchema } from "../engine/record/move.ts";
import { type Fate, fateOf } from "../engine/record/replay.ts";
import { textSchema } from "../engine/record/schemas.ts";
import { isCard, type RecordDocument } from "../models/records.ts";
import { keepMove } from "./keeper.ts";
import { newKey } from "./points.ts";

const CHANNEL = "system.fourfold";
const REPLY_TIMEOUT = 6000;

const idSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i));
const moveMessageSchema = v.strictObject({ card: idSchema, id: idSchema, move: moveSchema });
const replySchema = v.strictObject({ key: textSchema, refusal: v.picklist(REFUSALS) });

interface SentMove {
  document: RecordDocument;
  move: Move;
  end(refusal: Refusal | null): void;
}

const sentMoves = new Map<string, SentMove>();

export function isOversized(message: object): boolean {
  return new TextEncoder().encode(JSON.stringify(message)).length > LIMITS.message;
}

export function fateOn(document: RecordDocument, key: string, move: Pick<Move, "seat" | "parent">): Fate {
  const record = document.system.state;
  return record ? fateOf(record, key, move) : "open";
}

/** Carries a move to its keeper, and waits until the record, a refusal or the clock gives a reason to stop. */
export function sendMove(document: RecordDocument, id: string, move: Move): Promise<Refusal | null> {
  const key = newKey(id);
  return new Promise((resolve) => {
    const end = (refusal: Refusal | null): void => {
      clearTimeout(timer);
      sentMoves.delete(key);
      resolve(refusal);
    };
    const timer = setTimeout(() => end(null), REPLY_TIMEOUT);
    sentMoves.set(key, { document, move, end });
    if (document.system.keeper === game.user) void keepMove(document, key, move, game.user).then(end);
    else game.socket.emit(CHANNEL, { card: document.id, id, move });
  });
}

/** Ends the wait for each move on this record that has landed or no longer can. */
export function noticeChange(document: RecordDocument, deleted: boolean): void {
  for (const [key, sent] of sentMoves) {
    if (sent.document === document && (deleted || fateOn(document, key, sent.move) !== "open")) sent.end(null);
  }
}

/** `senderId` is added by the server, so it is the one thing here that cannot be forged. */
async function receive(message: unknown, senderId: string): Promise<void> {
  const sender = game.users.get(senderId);
  if (!sender) return;
  if (v.is(replySchema, message)) {
    const sent = sentMoves.get(message.key);
    if (sent && sent.document.system.keeper === sender) sent.end(message.refusal);
  } else if (v.is(moveMessageSchema, message)) {
    const card = game.messages.get(message.card);
    if (!isCard(card) || card.system.keeper !== game.user) return;
    const key = moveKey(senderId, message.id);
    const refusal = isOversized(message) ? "malformed" : await keepMove(card, key, message.move, sender);
    if (refusal) game.socket.emit(CHANNEL, { key, refusal });
  }
}

export function listenForMoves(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => void receive(message, senderId));
}
