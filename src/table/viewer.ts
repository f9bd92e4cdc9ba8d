import { type Card, isCard, isTrial, type RecordDocument, stateOf, type Trial } from "../models/record-models.ts";
import type { Character, Viewer } from "../play/concealment.ts";
import { glanceAt, outcomeSeen, placeOf } from "../play/place.ts";
import { actorAt, characters, owns } from "./cast.ts";

type Message = Pick<Card, "whisper" | "blind" | "author">;

/** Foundry's rule for a message with rolls, applied to every card and for any user. */
export function reads({ whisper, blind, author }: Message, user: User.Implementation): boolean {
  return !whisper.length || whisper.includes(user.id ?? "") || (author?.id === user.id && !blind);
}

export function seesTrial(trial: Trial, user: User.Implementation): boolean {
  return trial.system.visibility === "public" || owns(user, trial.actor);
}

export function trialAt(uuid: string): Trial | null {
  const found = foundry.utils.fromUuidSync(uuid, { strict: false });
  return isTrial(found) ? found : null;
}

/** `message` is null for a trial, which is drawn only for those who may see it, and for a card not yet posted. */
export function viewerAs(user: User.Implementation, message: Message | null): Viewer {
  let owned: Character[] | undefined;
  const viewer: Viewer = {
    id: user.id ?? "",
    gm: user.isGM,
    reader: !message || reads(message, user),
    blind: !!message?.blind && message.whisper.length > 0,
    alone: message?.whisper.length === 1 && !game.users.get(message.whisper[0] ?? "")?.isGM,
    get characters(): Character[] {
      return (owned ??= characters()
        .filter((actor) => !user.isGM && owns(user, actor))
        .map(({ uuid, name }) => ({ uuid: uuid!, name })));
    },
    owns: (uuid) => owns(user, actorAt(uuid)),
    trialOutcome(uuid) {
      const trial = trialAt(uuid);
      if (!trial) return undefined;
      const state = seesTrial(trial, user) && stateOf(trial.system);
      return state ? outcomeSeen(glanceAt(placeOf(state, 0), viewer)) : null;
    },
  };
  return viewer;
}

export function viewerOf(document: RecordDocument, user: User.Implementation = game.user): Viewer {
  return viewerAs(user, isCard(document) ? document : null);
}
