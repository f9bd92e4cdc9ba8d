/** The chat messages that show trials. */
import { fixedId } from "../../engine/fixed-id.ts";
import type { Consequence } from "../../engine/record/consequence.ts";
import { readRecord } from "../../engine/record/format.ts";
import type { Setup } from "../../engine/record/setup.ts";
import { postedAt } from "../../host/clock.ts";
import { t } from "../../host/text.ts";
import { createMessage, type Visibility } from "../../host/visibility.ts";
import { readsMessage, recordByUuid, type RecordDocument } from "../../models/records.ts";
import { speakerFor } from "../../session/actors/names.ts";
import type { ConsequenceHandler, DueWrite } from "../../session/consequences/handler.ts";
import { contentFor } from "../../session/posting/post.ts";
import { deletedNotice, mountCard, mountNotice } from "../../ui/cards/live-cards.ts";
import { isTrial, TrialCardModel, type TrialItem } from "./models.ts";
import type { TrialCard } from "./record/trial-kind.ts";

/** The ids of the messages that have shown each trial, by the trial's UUID. */
const cardIds = new Map<string | null, Set<string>>();

function noteCard({ id, system }: ChatMessage.Implementation): void {
  if (system instanceof TrialCardModel) cardIds.set(system.trial, new Set(cardIds.get(system.trial)).add(id!));
}

export function watchTrialCards(): void {
  Hooks.on("createChatMessage", noteCard);
  Hooks.once("ready", () => game.messages.forEach(noteCard));
}

/** Oldest first. */
export function cardsOf(trial: string | null): ChatMessage.Implementation[] {
  return [...(cardIds.get(trial) ?? [])].flatMap((id) => game.messages.get(id) ?? []);
}

function postMessage(
  trial: TrialItem,
  data: ChatMessage.CreateData,
  visibility: Visibility,
  options?: object,
): Promise<ChatMessage.Implementation> {
  return createMessage(
    { type: "trial", system: { trial: trial.uuid }, content: contentFor("trial"), ...data },
    visibility,
    { ...options, keepId: !!data._id },
  );
}

/** It goes to all who may see the trial, whoever posts it. */
export function postTrialCard(
  trial: TrialItem,
  setup: Setup,
  _id?: string,
  options?: object,
): Promise<ChatMessage.Implementation> {
  const visibility = trial.system.isHidden ? "gm" : "public";
  const readers = trial.system.isHidden ? game.users.filter((user) => trial.system.isReadBy(user)) : [];
  const data = { _id, speaker: speakerFor(setup, visibility), whisper: readers.map(({ id }) => id) };
  return postMessage(trial, data, visibility, options);
}

function mayChange(message: ChatMessage.Implementation): boolean {
  return game.user.isGM || message.isAuthor;
}

export function cardDeletions(trial: string, which: (message: ChatMessage.Implementation) => boolean): DueWrite[] {
  return cardsOf(trial)
    .filter(which)
    .map((message) => ({ allowed: mayChange(message), run: (options) => message.delete(options) }));
}

/** Reveal everything puts an unseen NPC's true name on the trial's cards, and undoing it puts the stand-in back. */
function cardRenamings(trial: TrialItem, { seats: [now] }: Setup): DueWrite[] {
  const [stored] = readRecord(trial.system).setup.seats;
  if (!stored?.unseen || !now) return [];
  const outdated = now.unseen ? stored.unseen.name : stored.name;
  const speaker = { alias: now.unseen ? stored.name : stored.unseen.name };
  return cardsOf(trial.uuid)
    .filter((message) => message.speaker.alias === outdated && outdated !== speaker.alias)
    .map((message) => ({ allowed: mayChange(message), run: (options) => message.update({ speaker }, options) }));
}

/** A trial that is begun again has the same UUID, and gets a new card. */
function cardIdOf(document: RecordDocument, { origin }: Consequence): string {
  return fixedId(document.uuid, document instanceof Item && document._stats.createdTime, origin);
}

function isPosted(document: RecordDocument, consequence: Consequence): boolean {
  return game.messages.has(cardIdOf(document, consequence));
}

/** Each is posted once, so that clearing the chat brings none back. */
export const TRIAL_CARD_HANDLER: ConsequenceHandler<TrialCard> = {
  isWritten: isPosted,
  writes(trial, { setup }, due) {
    if (!isTrial(trial)) return [];
    const isPrivate = trial.system.visibility !== "public";
    const unposted = due.filter((one) => !one.landed && !one.inherited && !isPosted(trial, one));
    const posts = unposted.flatMap((one): DueWrite[] => {
      const _id = cardIdOf(trial, one);
      if (!one.data.revealed) {
        // Only a reader may post it, since its author can read a whisper.
        const allowed = trial.isOwner && trial.system.isReadBy(game.user);
        return [{ allowed, run: (options) => postTrialCard(trial, setup, _id, options) }];
      }
      // It is headed with the GM's name, since only the outcome may have been revealed.
      const data = { _id, speaker: { alias: game.user.name } };
      return isPrivate ? [{ allowed: game.user.isGM, run: postMessage.bind(null, trial, data, "public") }] : [];
    });
    const staysHidden = isPrivate && !due.some(({ data }) => data.revealed);
    // A card that is older than its trial belonged to a deleted trial with the same id.
    const isLeftOver = (card: ChatMessage.Implementation): boolean =>
      (staysHidden && !card.whisper.length) ||
      (!!trial.system.request && postedAt(card) < (trial._stats.createdTime ?? 0));
    return [...posts, ...cardRenamings(trial, setup), ...cardDeletions(trial.uuid, isLeftOver)];
  },
};

export function trialShownBy({ system }: ChatMessage.Implementation): RecordDocument | null {
  return system instanceof TrialCardModel ? recordByUuid(system.trial) : null;
}

export function mountTrialMessage(message: ChatMessage.Implementation): Promise<HTMLElement> {
  if (!readsMessage(message, game.user)) return mountNotice(t("card.hidden"));
  const trial = trialShownBy(message);
  return trial ? mountCard(trial) : mountNotice(deletedNotice("grit"));
}
