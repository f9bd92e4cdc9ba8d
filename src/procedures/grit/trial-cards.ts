/** The chat messages that show trials. */
import type { Setup } from "../../engine/record/setup.ts";
import { t } from "../../host/text.ts";
import { createMessage, type Visibility } from "../../host/visibility.ts";
import { readsMessage, type RecordDocument } from "../../models/records.ts";
import { speakerFor } from "../../session/actors/names.ts";
import { contentFor } from "../../session/posting/post.ts";
import { recordByUuid } from "../../session/screen/viewer.ts";
import { deletedNotice, mountCard, mountNotice } from "../../ui/cards/live-cards.ts";
import { TrialCardModel, type TrialItem } from "./models.ts";

/** The id of each trial's latest message, by the trial's UUID. */
const latestCards = new Map<string | null, string | null>();

function noteCard({ id, system }: ChatMessage.Implementation): void {
  if (system instanceof TrialCardModel) latestCards.set(system.trial, id);
}

export function watchTrialCards(): void {
  Hooks.on("createChatMessage", noteCard);
  Hooks.once("ready", () => game.messages.forEach(noteCard));
}

export function hasTrialCard({ uuid }: TrialItem): boolean {
  return game.messages.has(latestCards.get(uuid) ?? "");
}

function postMessage(
  trial: TrialItem,
  data: ChatMessage.CreateData,
  visibility: Visibility,
): Promise<ChatMessage.Implementation> {
  return createMessage(
    { type: "trial", system: { trial: trial.uuid }, content: contentFor("trial"), ...data },
    visibility,
  );
}

/** It goes to all who may see the trial, whoever posts it. */
export function postTrialCard(trial: TrialItem, setup: Setup): Promise<ChatMessage.Implementation> {
  const visibility = trial.system.isHidden ? "gm" : "public";
  const readers = trial.system.isHidden ? game.users.filter((user) => trial.system.isReadBy(user)) : [];
  return postMessage(
    trial,
    { speaker: speakerFor(setup, visibility), whisper: readers.map(({ id }) => id) },
    visibility,
  );
}

/** It is headed with the GM's name, since only the outcome may have been revealed. */
export function postPublicTrialCard(trial: TrialItem): Promise<ChatMessage.Implementation> {
  return postMessage(trial, { speaker: { alias: game.user.name } }, "public");
}

export async function deleteTrialCards(
  trial: TrialItem,
  which: (message: ChatMessage.Implementation) => boolean,
): Promise<void> {
  const cards = game.messages.filter(
    (message) => message.system instanceof TrialCardModel && message.system.trial === trial.uuid,
  );
  const ids = cards.filter(which).map(({ id }) => id);
  if (ids.length) await ChatMessage.implementation.deleteDocuments(ids);
}

export function trialShownBy({ system }: ChatMessage.Implementation): RecordDocument | null {
  return system instanceof TrialCardModel ? recordByUuid(system.trial) : null;
}

export function mountTrialMessage(message: ChatMessage.Implementation): Promise<HTMLElement> {
  if (!readsMessage(message, game.user)) return mountNotice(t("card.hidden"));
  const trial = trialShownBy(message);
  return trial ? mountCard(trial) : mountNotice(deletedNotice("grit"));
}
