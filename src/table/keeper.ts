import { isCharacter } from "../models/items.ts";
import { type Card, isCard, type RecordDocument, stateOf } from "../models/record-models.ts";
import { pays, type Refusal, refusalOf, stakeOf } from "../play/admit.ts";
import { unrefunded } from "../play/ledger.ts";
import type { State } from "../play/procedure.ts";
import type { Move } from "../play/record.ts";
import { undoable } from "../play/replay.ts";
import { actorAt, owns } from "./cast.ts";
import { paymentsOf } from "./payments.ts";
import { viewerOf } from "./viewer.ts";

/** The one user who writes a record's moves. A trial's owners write their own. */
export function keeperOf(document: RecordDocument): User.Implementation | null {
  if (!isCard(document)) return game.user;
  return game.users.activeGM ?? (document.author?.active ? document.author : null);
}

function isPaidFor(
  document: RecordDocument,
  state: State,
  key: string,
  move: Move,
  sender: User.Implementation,
): boolean {
  if (move.kind === "blank") {
    // A blank costs other players their moves in flight, so it is only for settling a payment.
    const payments = isCard(document) ? paymentsOf(sender, document) : [];
    return payments.some(({ payment }) => payment.move.seat === move.seat && payment.move.parent === move.parent);
  }
  const stake = stakeOf(state, move, sender.id ?? "");
  if (!stake) return true;
  const actor = actorAt(stake.actor);
  return (
    isCharacter(actor) &&
    owns(sender, actor) &&
    pays(unrefunded(actor.system.ledger, key), stake, document.id ?? "", move)
  );
}

function revealsAll({ kind, data }: Move): boolean {
  return kind === "reveal" && "what" in data && data.what === "all";
}

/** Revealing everything opens the message to the whole table, and undoing that gives it back to its readers. */
function audienceAfter({ whisper, blind, flags }: Card, state: State, move: Move): object | undefined {
  if (revealsAll(move)) return { whisper: [], blind: false, flags: { fourfold: { audience: { whisper, blind } } } };
  const undone = move.kind === "undo" && undoable(state, move.seat);
  return undone && revealsAll(undone.move)
    ? (flags as { fourfold?: { audience?: object } }).fourfold?.audience
    : undefined;
}

async function write(
  document: RecordDocument,
  key: string,
  move: Move,
  sender: User.Implementation,
): Promise<Refusal | null> {
  const state = stateOf(document.system);
  if (!state) return "malformed";
  if (state.stored.has(key)) return null;
  const refusal = refusalOf(state, move, viewerOf(document, sender));
  if (refusal) return refusal;
  if (!isPaidFor(document, state, key, move, sender)) return "unpaid";
  // Nothing here varies between two tabs of one keeper, so a move written by both is written once.
  const system = { moves: { [key]: { ...move, by: sender.id ?? "", who: sender.name } } };
  if (isCard(document)) await document.update({ system, ...audienceAfter(document, state, move) });
  else await document.update({ system });
  return null;
}

const queues = new WeakMap<RecordDocument, Promise<unknown>>();

/** Checks and writes one move, after every earlier one on the same record. */
export function keep(
  document: RecordDocument,
  key: string,
  move: Move,
  sender: User.Implementation,
): Promise<Refusal | null> {
  // A write fails when the card has just been deleted, which its sender sees for themselves.
  const turn = (queues.get(document) ?? Promise.resolve())
    .then(() => write(document, key, move, sender))
    .catch((): Refusal => "late");
  queues.set(document, turn);
  return turn;
}
