import * as v from "valibot";
import { LIMITS } from "../../engine/limits.ts";
import { type Move, moveKey, moveSchema } from "../../engine/record/move.ts";
import { type Fate, fateOf } from "../../engine/record/replay.ts";
import { textSchema } from "../../engine/record/schemas.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { type Failure, FAILURES, keepersOf, keepMove } from "./keeper.ts";
import { newKey } from "../actors/points.ts";

const CHANNEL = "system.fourfold";
/** Milliseconds that the usual keeper has alone, and that all of them have together. */
const FIRST_WAIT = 1500;
const WHOLE_WAIT = 2700;

const idSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i));
const moveMessageSchema = v.strictObject({
  card: idSchema,
  id: idSchema,
  move: moveSchema,
  keeper: idSchema,
  until: v.number(),
});
const replySchema = v.strictObject({ key: textSchema, refusal: v.picklist(FAILURES) });

interface SentMove {
  document: RecordDocument;
  move: Move;
  asked: User.Implementation[];
  end(failure: Failure | null): void;
}

const sentMoves = new Map<string, SentMove>();

export function isOversized(move: Move): boolean {
  return new TextEncoder().encode(JSON.stringify(move)).length > LIMITS.message;
}

export function fateOn(document: RecordDocument, key: string, move: Pick<Move, "seat" | "parent">): Fate {
  const record = document.system.state;
  return record ? fateOf(record, key, move) : "open";
}

/** Carries a move to each keeper in turn, until the record, an answer or the clock gives a reason to stop. */
export function sendMove(document: RecordDocument, id: string, move: Move): Promise<Failure | null> {
  const key = newKey(id);
  const keepers = keepersOf(document);
  const asked: User.Implementation[] = [];
  const started = game.time.serverTime;
  const turnOf = (index: number): number =>
    index && FIRST_WAIT + ((WHOLE_WAIT - FIRST_WAIT) * (index - 1)) / Math.max(keepers.length - 1, 1);
  return new Promise((resolve) => {
    const end = (failure: Failure | null): void => {
      for (const timer of timers) clearTimeout(timer);
      sentMoves.delete(key);
      resolve(failure);
    };
    const ask = (keeper: User.Implementation | undefined): void => {
      if (!keeper) return;
      const until = started + turnOf(asked.push(keeper));
      if (keeper === game.user) void keepMove(document, { key, move, sender: keeper, until }).then(end);
      else game.socket.emit(CHANNEL, { card: document.id, id, move, keeper: keeper.id, until });
    };
    const [first, ...others] = keepers;
    const timers = [
      ...others.map((keeper, index) => setTimeout(() => ask(keeper), turnOf(index + 1))),
      setTimeout(() => end(null), WHOLE_WAIT),
    ];
    sentMoves.set(key, { document, move, asked, end });
    ask(first);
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
    if (sent?.asked.includes(sender)) sent.end(message.refusal);
  } else if (v.is(moveMessageSchema, message)) {
    const card = game.messages.get(message.card);
    if (message.keeper !== game.user.id || !isCard(card) || !keepersOf(card).includes(game.user)) return;
    const { id, move, until } = message;
    const key = moveKey(senderId, id);
    const refusal = isOversized(move) ? "malformed" : await keepMove(card, { key, move, sender, until });
    if (refusal) game.socket.emit(CHANNEL, { key, refusal });
  }
}

export function listenForMoves(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => void receive(message, senderId));
}
