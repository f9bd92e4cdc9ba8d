import { isCard, type RecordDocument, stateOf } from "../models/record-models.ts";
import { type Refusal, REFUSALS } from "../play/admit.ts";
import { LIMITS } from "../play/limits.ts";
import { isMove, type Move } from "../play/record.ts";
import { type Fate, fateOf } from "../play/replay.ts";
import { fields, oneOf, text } from "../play/shape.ts";
import { keep, keeperOf } from "./keeper.ts";
import { newKey } from "./points.ts";

const CHANNEL = "system.fourfold";
const PATIENCE = 6000;

interface Letter {
  card: string;
  id: string;
  move: Move;
}

const isId = (id: unknown): id is string => typeof id === "string" && /^[a-z\d]{16}$/i.test(id);
const isLetter = fields<Letter>({ card: isId, id: isId, move: isMove });
const isReply = fields<{ key: string; refusal: Refusal }>({ key: text, refusal: oneOf(REFUSALS) });

interface Errand {
  document: RecordDocument;
  move: Move;
  end(refusal: Refusal | null): void;
}

const errands = new Map<string, Errand>();

export function isOversized(message: object): boolean {
  return new TextEncoder().encode(JSON.stringify(message)).length > LIMITS.message;
}

export function fateOn(document: RecordDocument, key: string, move: Pick<Move, "seat" | "parent">): Fate {
  const state = stateOf(document.system);
  return state ? fateOf(state, key, move) : "open";
}

/** Carries a move to its keeper, and waits until the record, a refusal or the clock gives a reason to stop. */
export function deliver(document: RecordDocument, id: string, move: Move): Promise<Refusal | null> {
  const key = newKey(id);
  return new Promise((resolve) => {
    const end = (refusal: Refusal | null): void => {
      clearTimeout(timer);
      errands.delete(key);
      resolve(refusal);
    };
    const timer = setTimeout(() => end(null), PATIENCE);
    errands.set(key, { document, move, end });
    if (keeperOf(document) === game.user) void keep(document, key, move, game.user).then(end);
    else game.socket.emit(CHANNEL, { card: document.id, id, move });
  });
}

/** Ends the wait for each move on this record that has landed or no longer can. */
export function noticeChange(document: RecordDocument, deleted: boolean): void {
  for (const [key, errand] of errands) {
    if (errand.document === document && (deleted || fateOn(document, key, errand.move) !== "open")) errand.end(null);
  }
}

/** `senderId` is added by the server, so it is the one thing here that cannot be forged. */
async function receive(message: unknown, senderId: string): Promise<void> {
  const sender = game.users.get(senderId);
  if (!sender) return;
  if (isReply(message)) {
    const errand = errands.get(message.key);
    if (errand && keeperOf(errand.document) === sender) errand.end(message.refusal);
  } else if (isLetter(message)) {
    const card = game.messages.get(message.card);
    if (!isCard(card) || keeperOf(card) !== game.user) return;
    const key = `${senderId}-${message.id}`;
    const refusal = isOversized(message) ? "malformed" : await keep(card, key, message.move, sender);
    if (refusal) game.socket.emit(CHANNEL, { key, refusal });
  }
}

export function listenForMoves(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => void receive(message, senderId));
}
