/** The chat messages that show trials. */
import type { Setup } from "../../engine/record/setup.ts";
import { t } from "../../host/text.ts";
import { createMessage, type Visibility } from "../../host/visibility.ts";
import { readsMessage } from "../../models/records.ts";
import { owns } from "../../session/actors.ts";
import { speakerFor } from "../../session/names.ts";
import { contentFor } from "../../session/post.ts";
import { recordByUuid } from "../../session/viewer.ts";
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

/** A private trial's card goes to the GMs and to the character's owners, who can always see the trial itself. */
export function postTrialCard(trial: TrialItem, setup: Setup): Promise<ChatMessage.Implementation> {
  const visibility = trial.system.visibility as Visibility;
  const readers = visibility === "gm" && !game.user.isGM ? game.users.filter((user) => owns(user, trial.actor)) : [];
  const data = { content: contentFor("trial"), speaker: speakerFor(setup), whisper: readers.map(({ id }) => id) };
  return createMessage({ type: "trial", system: { trial: trial.uuid }, ...data }, visibility);
}

export function mountTrialMessage(message: ChatMessage.Implementation): Promise<HTMLElement> {
  if (!readsMessage(message, game.user)) return mountNotice(t("card.hidden"));
  const trial = recordByUuid((message.system as TrialCardModel).trial);
  return trial ? mountCard(trial) : mountNotice(deletedNotice("grit"));
}
