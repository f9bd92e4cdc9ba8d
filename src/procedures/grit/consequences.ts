/** Begin, on a request, makes the seat's trial. Undoing it takes the trial away, unless a die has been rolled. */
import { fixedId } from "../../engine/fixed-id.ts";
import { namedIn } from "../../engine/record/consequences.ts";
import { seatContext } from "../../engine/record/context.ts";
import { storedMoveOf } from "../../engine/record/judge.ts";
import { isRevealOfAll, moveKey, RULINGS, senderInKey } from "../../engine/record/move.ts";
import type { RecordState, Step } from "../../engine/record/rules.ts";
import { modifiersOf } from "../../engine/record/situation.ts";
import { itemsOf } from "../../models/items.ts";
import type { RecordDocument } from "../../models/records.ts";
import { actorByUuid } from "../../session/actors/actors.ts";
import { wasDeletedByHand } from "../../session/consequences/by-hand.ts";
import type { ConsequenceHandler, DueConsequence, DueWrite } from "../../session/consequences/handler.ts";
import { writeMove } from "../../session/moves/write-move.ts";
import { isTrial, type TrialItem } from "./models.ts";
import { type BegunTrial, type GritRequest, trialIdOn } from "./record/request-kind.ts";
import { cardDeletions, TRIAL_CARD_HANDLER } from "./trial-cards.ts";
import { createTrial } from "./trials.ts";

/** The key under which a trial repeats a move of its request's. */
function echoKey({ key, move }: Step): string {
  return moveKey(move.by, fixedId(key));
}

/** A request's Reveal everything, and its undo, are repeated as a move on each trial that it began. */
function revealWrites(request: RecordState, trial: TrialItem): DueWrite[] {
  const record = trial.system.state;
  if (!record) return [];
  const { head, standing, state } = record.rulings;
  const echo = (step: Step): DueWrite[] => {
    const { by, who, kind, data } = step.move;
    const move = storedMoveOf(record, { seat: RULINGS, parent: head, kind, data }, { id: by, name: who });
    const run = (options: object): Promise<void> => writeMove(trial, echoKey(step), move, options);
    return record.stored.has(echoKey(step)) ? [] : [{ allowed: trial.isOwner, run }];
  };
  const undo = [...request.steps.values()].find(({ undoes }) => undoes && echoKey(undoes) === standing.at(-1)?.key);
  if (undo) return echo(undo);
  const reveal = request.rulings.standing.find(({ move }) => isRevealOfAll(move));
  return reveal && state.revealed !== "all" ? echo(reveal) : [];
}

function beginWrites(card: RecordDocument, record: RecordState, due: DueConsequence<BegunTrial>): DueWrite[] {
  const { seat, target, data, origin } = due;
  const actor = actorByUuid(target);
  const item = actor?.items.get(data.id);
  if (isTrial(item)) return revealWrites(record, item);
  if (!actor || due.inherited || wasDeletedByHand(actor, { id: data.id, origin })) return [];
  const context = seatContext<GritRequest>(record, seat);
  const order = {
    actor,
    choices: { task: record.setup.title, kind: context.details.kind },
    visibility: card.system.isHidden ? "gm" : "public",
    circumstances: modifiersOf(context),
    stakes: record.setup.stakes,
    conceal: record.rulings.state.conceal,
  } as const;
  const asked = { id: data.id, request: card.id, starter: senderInKey(data.move) };
  return [{ allowed: actor.isOwner, run: (options) => createTrial(order, asked, options) }];
}

const TRIAL_HANDLER: ConsequenceHandler<BegunTrial> = {
  writes(card, record, due) {
    const isDue = (id: string | null): boolean => due.some(({ data }) => data.id === id);
    const undone = namedIn(record)
      .flatMap((uuid) => actorByUuid(uuid) ?? [])
      .flatMap((actor) => itemsOf(actor, "trial"))
      .filter(({ id, system }) => system.request === card.id && !isDue(id) && !system.hasRolled)
      .map((trial): DueWrite => ({ allowed: trial.isOwner, run: (options) => trial.delete(options) }));
    const theirCards = record.setup.seats.flatMap(({ actor }, seat) => {
      const id = trialIdOn(record, seat);
      const isGone = !!id && !isDue(id) && !actorByUuid(actor)?.items.has(id);
      return isGone ? cardDeletions(`${actor}.Item.${id}`, () => true) : [];
    });
    return [...due.flatMap((one) => beginWrites(card, record, one)), ...undone, ...theirCards];
  },
};

export const GRIT_HANDLERS = { trial: TRIAL_HANDLER, trialCard: TRIAL_CARD_HANDLER };
