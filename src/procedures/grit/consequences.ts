import { seatContext } from "../../engine/record/context.ts";
import { senderInKey } from "../../engine/record/move.ts";
import { modifiersOf } from "../../engine/record/situation.ts";
import { isItem } from "../../models/items.ts";
import { actorByUuid } from "../../session/actors/actors.ts";
import type { ConsequenceHandler } from "../../session/consequences/consequence-handler.ts";
import type { BegunTrial, GritRequest } from "./record/request-kind.ts";
import { deleteTrialCards, postPublicTrialCard } from "./trial-cards.ts";
import { startTrial } from "./trials.ts";

/** Begin, on a request, makes the seat's trial. Undoing it takes the trial away, unless a die has been rolled. */
const trial: ConsequenceHandler<BegunTrial> = {
  async apply(card, consequences) {
    const record = card.system.state!;
    const choices = { task: record.setup.title, kind: seatContext<GritRequest>(record, 0).details.kind };
    for (const { seat, target, data } of consequences) {
      const circumstances = modifiersOf(seatContext(record, seat));
      const given = { circumstances, stakes: record.setup.stakes, conceal: record.rulings.state.conceal };
      const actor = actorByUuid(target);
      const asked = { id: data.id, request: card.id ?? "", starter: senderInKey(data.move) };
      if (actor && !actor.items.has(data.id))
        await startTrial(actor, choices, card.system.isHidden ? "gm" : "public", given, asked);
    }
  },
  async takeBack(_card, consequences) {
    for (const { target, data } of consequences) {
      const item = actorByUuid(target)?.items.get(data.id);
      if (!isItem(item, "trial") || item.system.hasRolled) continue;
      await deleteTrialCards(item, () => true);
      await item.delete();
    }
  },
};

/** A private trial's card is whispered, so revealing anything of it takes one that everyone is sent. */
const publicCard: ConsequenceHandler = {
  async apply(document) {
    if (document instanceof Item && isItem(document, "trial") && document.system.visibility !== "public") {
      await postPublicTrialCard(document);
    }
  },
  async takeBack(document) {
    if (document instanceof Item && isItem(document, "trial") && document.system.visibility !== "public") {
      await deleteTrialCards(document, ({ whisper }) => !whisper.length);
    }
  },
};

export const GRIT_HANDLERS = { trial, publicCard };
