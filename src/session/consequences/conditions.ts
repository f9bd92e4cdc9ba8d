/** Compares the conditions that a record calls for with those on the sheets. */
import { dequal } from "dequal";
import * as v from "valibot";
import { undoneReveals, wasEverKept } from "../../engine/record/conditions.ts";
import { type ConditionData, type Consequence, storedConditionSchema } from "../../engine/record/consequence.ts";
import { consequenceId, namedIn } from "../../engine/record/consequences.ts";
import { formatOf } from "../../engine/record/format.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import { jsonSchema } from "../../engine/record/schemas.ts";
import { type Condition, isCondition } from "../../models/conditions.ts";
import { type ConditionFlags, flagsOf } from "../../models/flags.ts";
import { isNpc } from "../../models/items.ts";
import type { RecordDocument } from "../../models/records.ts";
import { actorByUuid } from "../actors/actors.ts";
import { placedTokens } from "../actors/names.ts";
import { editedCopy, keepEditedCopy, type Made, noteDeletedByHand, wasDeletedByHand } from "./by-hand.ts";
import { conditionFields, correctedFields } from "./condition-data.ts";
import type { ConsequenceHandler, DueConsequence, DueWrite } from "./handler.ts";
import { isUnsettled } from "./settled.ts";

type AnyActor = Actor.Implementation;
type Due = DueConsequence<ConditionData>;

const editedSchema = jsonSchema(
  v.looseObject({ name: v.string(), flags: v.looseObject({ fourfold: v.looseObject({}) }) }),
);

function madeBy(document: RecordDocument, consequence: Consequence): Made {
  const { state, moves } = document.system;
  const roll = state?.seats[consequence.seat]?.standing.findLast(({ dice }) => dice);
  const isRecent = !!roll && formatOf(moves[roll.key]) >= 3;
  return { id: consequenceId(document.id, consequence), origin: consequence.origin, isRecent };
}

function madeAs(effect: ActiveEffect.Implementation): Made {
  return { id: effect.id!, origin: flagsOf(effect).origin };
}

/** The UUID of the record that made a condition. A copy, or one that a token has from its actor, has none. */
export function sourceRecordOf(effect: ActiveEffect.Implementation): string | undefined {
  const { record, bearer = effect.parent?.uuid } = flagsOf(effect);
  return bearer === effect.parent?.uuid ? record : undefined;
}

/** Whether it is the actor of which tokens are copies, so that what landed on it would land on them all. */
export function isPattern(actor: AnyActor): boolean {
  if (actor.isToken || actor.prototypeToken.actorLink) return false;
  const tokens = placedTokens(actor);
  return tokens.length ? tokens.some(({ actorLink }) => !actorLink) : isNpc(actor);
}

/** Whether it is on its actor, or was until someone removed it. */
export function isWritten(document: RecordDocument, consequence: Consequence): boolean {
  const actor = actorByUuid(consequence.target);
  const made = madeBy(document, consequence);
  return !!actor && (actor.effects.has(made.id) || wasDeletedByHand(actor, made));
}

/** One that had not landed when its record was settled is only offered on the card, and is not made at a later login. */
function isToBeMade(document: RecordDocument, actor: AnyActor, due: Due): boolean {
  const isOwed = due.landed || isUnsettled(document);
  return (
    isOwed && !due.awaitsReveal && !due.inherited && !isWritten(document, due) && (!!due.chosen || !isPattern(actor))
  );
}

function creationData(
  document: RecordDocument,
  record: RecordState,
  actor: AnyActor,
  due: Due,
): ActiveEffect.CreateData {
  const made = madeBy(document, due);
  const edited = v.safeParse(editedSchema, editedCopy(actor, made));
  const afterReveals = undoneReveals(record);
  const noted = afterReveals ? { afterReveals } : {};
  if (edited.success) {
    Object.assign(edited.output.flags.fourfold, noted);
    return edited.output as ActiveEffect.CreateData;
  }
  const fourfold: ConditionFlags = {
    record: document.uuid,
    bearer: due.target,
    origin: due.origin ?? "",
    source: JSON.stringify(due.data),
    asMade: true,
    ...noted,
  };
  return { _id: made.id, type: "condition", ...conditionFields(due.data), flags: { fourfold } };
}

function correctionOf(condition: Condition, due: Due): ActiveEffect.UpdateData[] {
  const source = JSON.stringify(due.data);
  const to = v.parse(storedConditionSchema, source);
  const from = v.safeParse(storedConditionSchema, flagsOf(condition).source);
  if (due.awaitsReveal || !from.success || dequal(from.output, to)) return [];
  return [{ _id: condition.id, ...correctedFields(condition, from.output, to), flags: { fourfold: { source } } }];
}

/** An edited condition is kept on its actor before it goes, so that it comes back as it was. */
function removalWrites(actor: AnyActor, leftOver: Condition[]): DueWrite["run"][] {
  const copies = leftOver
    .filter((condition) => !flagsOf(condition).asMade)
    .map((one) => ({ made: madeAs(one), json: JSON.stringify({ ...one.toObject(), _stats: undefined }) }))
    .filter(({ made, json }) => editedCopy(actor, made) !== json && !wasDeletedByHand(actor, made));
  if (copies.length) return copies.map(({ made, json }) => keepEditedCopy.bind(null, actor, made, json));
  const ids = leftOver.map(({ id }) => id!);
  return ids.length ? [(options) => actor.deleteEmbeddedDocuments("ActiveEffect", ids, options)] : [];
}

function writesOn(document: RecordDocument, record: RecordState, actor: AnyActor, due: Due[]): DueWrite[] {
  const effects: ActiveEffect.Implementation[] = actor.effects.contents;
  const own = effects.filter((effect) => isCondition(effect)).filter((one) => sourceRecordOf(one) === document.uuid);
  const dueFor = (condition: Condition): Due | undefined => {
    const { id, origin } = madeAs(condition);
    const found = due.find((one) => madeBy(document, one).id === id && (origin ?? one.origin) === one.origin);
    if (!found?.awaitsReveal) return found;
    // One that landed in the open stays when its card is made private. It goes if the move that landed it is taken back:
    // a reveal, or an Apply from before format 3. A later Apply has an origin of its own, and so was not found above.
    const isRevealUndone = undoneReveals(record) > (flagsOf(condition).afterReveals ?? 0);
    const isTakenBack = isRevealUndone || (origin === undefined && wasEverKept(record, found.seat));
    return isTakenBack ? undefined : found;
  };
  const created = due
    .filter((one) => isToBeMade(document, actor, one))
    .map((one) => creationData(document, record, actor, one));
  const corrected = own.flatMap((condition) => {
    const found = dueFor(condition);
    return found ? correctionOf(condition, found) : [];
  });
  const leftOver = own.filter((condition) => !dueFor(condition));
  const runs = removalWrites(actor, leftOver);
  if (corrected.length) runs.push((options) => actor.updateEmbeddedDocuments("ActiveEffect", corrected, options));
  if (created.length)
    runs.push((options) => actor.createEmbeddedDocuments("ActiveEffect", created, { ...options, keepId: true }));
  return runs.map((run) => ({ allowed: actor.isOwner, run }));
}

export const CONDITION_HANDLER: ConsequenceHandler<ConditionData> = {
  isWritten,
  writes: (document, record, due) =>
    namedIn(record).flatMap((uuid) => {
      const actor = actorByUuid(uuid);
      const here = due.filter(({ target }) => target === uuid);
      return actor ? writesOn(document, record, actor, here) : [];
    }),
};

/** For effects of one parent that a user is about to delete. */
export async function noteHealed(effects: ActiveEffect.Implementation[]): Promise<void> {
  const parent = effects[0]?.parent;
  if (parent instanceof Actor) await noteDeletedByHand(parent, effects.filter(sourceRecordOf).map(madeAs));
}
