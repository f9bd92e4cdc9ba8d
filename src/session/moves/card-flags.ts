/** The flags on our messages that say whom a card waits for, and let it be popped out. */
import * as v from "valibot";
import type { RecordState } from "../../engine/record/rules.ts";
import { STRANGER } from "../../engine/record/viewer.ts";
import { pendingStepsOf } from "../../engine/view/pending.ts";
import { despiteRaces } from "../../host/races.ts";
import { type Flags, flagsOf, optionsOf, withOptions } from "../../models/flags.ts";
import { type Card, isCard } from "../../models/records.ts";

/** Stands for the GM in a list of actors' UUIDs. */
export const THE_GM = "";

const awaitsSchema = v.object({ moves: v.number(), actors: v.array(v.string()) });

/** Everyone whom any viewer might see the record waiting for, whoever comes to own its NPCs. */
export function awaitedBy(record: RecordState | null): string[] {
  const viewers = [false, true].map((played) => ({ ...STRANGER, gm: true, hasPlayer: (): boolean => played }));
  const steps = record ? viewers.flatMap((viewer) => pendingStepsOf(record, viewer)) : [];
  return [...new Set(steps.map(({ actor }) => actor ?? THE_GM))];
}

export function awaitsOf(record: RecordState | null): Flags["ChatMessage"]["awaits"] {
  return record && { moves: record.stored.size, actors: awaitedBy(record) };
}

/** Undefined for a card from format 1, and after two keepers have written at once. */
export function awaitedAsStored(card: Card): string[] | undefined {
  const { system } = card;
  const { awaits } = flagsOf(card);
  return v.is(awaitsSchema, awaits) && awaits.moves === Object.keys(system.moves).length ? awaits.actors : undefined;
}

export function flagsFor(message: ChatMessage.Implementation): ChatMessage.UpdateData["flags"] {
  return {
    core: { canPopout: true },
    ...(isCard(message) && { fourfold: { awaits: awaitsOf(message.system.state) } }),
  };
}

/** Before a card is updated: marks a write of our flags alone, and clears `awaits` if a macro edits the record. */
export function flagUpdate(changes: ChatMessage.UpdateData, options: object): void {
  const { _id, flags, ...others } = changes;
  const own = optionsOf(options);
  if (!Object.keys(others).length && Object.keys(flags ?? {}).every((scope) => scope === "fourfold"))
    own.fourfoldStores ??= "flags";
  if (changes.system && !own.fourfoldStores) foundry.utils.setProperty(changes, "flags.fourfold.awaits", null);
}

function lacksFlags(message: ChatMessage.Implementation): boolean {
  if (!message.getFlag("core", "canPopout")) return true;
  return isCard(message) && !awaitedAsStored(message) && !!message.system.state;
}

/** Brings our older messages up to date, in one write that leaves their records as they are. */
export async function flagMessages(messages: ChatMessage.Implementation[]): Promise<void> {
  const updates = messages.filter(lacksFlags).map((message) => ({ _id: message.id, flags: flagsFor(message) }));
  const options = { render: false, ...withOptions({ fourfoldStores: "upgrade" }) };
  if (updates.length) await despiteRaces(() => ChatMessage.implementation.updateDocuments(updates, options));
}
