/** What rides on the writes of our messages, beside their records. */
import * as v from "valibot";
import type { StoredRecord } from "../../engine/record/format.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import { STRANGER } from "../../engine/record/viewer.ts";
import { pendingStepsOf } from "../../engine/view/pending.ts";
import { flagsOf } from "../../models/flags.ts";
import { type Card, isCard, replayOrWarn } from "../../models/records.ts";

/** Stands for the GM in a list of actors' UUIDs. */
export const THE_GM = "";

/** Whom a card waited for when it had so many moves. It spares replaying the whole log to find out. */
const awaitsSchema = v.object({ moves: v.number(), actors: v.array(v.string()) });
type Awaits = v.InferOutput<typeof awaitsSchema>;

/** Our own writes say what they store in an option, which every client is given. A diff's keys are Foundry's to choose. */
interface WriteOptions {
  fourfoldStores?: "move" | "flags" | "upgrade";
}

export function storedBy(options: object): WriteOptions["fourfoldStores"] {
  return (options as WriteOptions).fourfoldStores;
}

/** Everyone whom any viewer might see the record waiting for, whoever comes to own its NPCs. */
export function awaitedBy(record: RecordState | null): string[] {
  const viewers = [false, true].map((played) => ({ ...STRANGER, gm: true, hasPlayer: (): boolean => played }));
  const steps = record ? viewers.flatMap((viewer) => pendingStepsOf(record, viewer)) : [];
  return [...new Set(steps.map(({ actor }) => actor ?? THE_GM))];
}

function awaitsOf(record: RecordState | null): Awaits | null {
  return record && { moves: record.stored.size, actors: awaitedBy(record) };
}

/** Undefined for a card from format 1, and after two keepers have written at once. */
export function awaitedAsStored(card: Card): string[] | undefined {
  const { system } = card;
  const { awaits } = flagsOf<{ awaits: unknown }>(card);
  return v.is(awaitsSchema, awaits) && awaits.moves === Object.keys(system.moves).length ? awaits.actors : undefined;
}

export function flagsFor(message: ChatMessage.Implementation): object {
  return {
    core: { canPopout: true },
    ...(isCard(message) && { fourfold: { awaits: awaitsOf(message.system.state) } }),
  };
}

/** Adds to an update of a card, before it is sent. */
export function flagUpdate(
  card: Card,
  changes: { system?: Partial<StoredRecord>; flags?: object },
  options: WriteOptions,
): void {
  const fields = Object.keys(changes).filter((key) => key !== "_id");
  if (fields.join() === "flags" && Object.keys(changes.flags ?? {}).join() === "fourfold")
    options.fourfoldStores ??= "flags";
  if (!changes.system) return;
  const { setup, moves } = changes.system;
  const isMove = !!moves && !setup;
  const after = isMove ? replayOrWarn({ setup: card.system.setup, moves: { ...card.system.moves, ...moves } }) : null;
  foundry.utils.setProperty(changes, "flags.fourfold.awaits", awaitsOf(after));
  if (!isMove) return;
  options.fourfoldStores = "move";
  // Foundry would rattle the first dice again with each notification.
  if (card.sound) Object.assign(changes, { sound: null });
}

function lacksFlags(message: ChatMessage.Implementation): boolean {
  if (!message.getFlag("core", "canPopout")) return true;
  return isCard(message) && !awaitedAsStored(message) && !!message.system.state;
}

/** Brings our older messages up to date, in one write that leaves their records as they are. */
export async function flagMessages(messages: ChatMessage.Implementation[]): Promise<void> {
  const updates = messages.filter(lacksFlags).map((message) => ({ _id: message.id, flags: flagsFor(message) }));
  const options = { render: false, fourfoldStores: "upgrade" };
  if (updates.length) await ChatMessage.implementation.updateDocuments(updates, options);
}
