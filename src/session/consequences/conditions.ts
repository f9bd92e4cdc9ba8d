/** Writes the conditions that records call for, and finds those that are still to be written. */
import { conditionConsequences, conditionTargets } from "../../engine/record/conditions.ts";
import type { ConditionData, Consequence } from "../../engine/record/consequence.ts";
import { consequenceId, predatesConsequences } from "../../engine/record/consequences.ts";
import { seatContexts } from "../../engine/record/context.ts";
import type { Overdue } from "../../engine/record/viewer.ts";
import { documentAt } from "../../host/documents.ts";
import { inertHTML } from "../../host/text.ts";
import { isHarm } from "../../models/feature-words.ts";
import { flagsOf } from "../../models/flags.ts";
import { iconOf } from "../../models/icons.ts";
import { holdsRecord, type RecordDocument } from "../../models/records.ts";
import { worldText } from "../../models/world-words.ts";
import { actorByUuid } from "../actors/actors.ts";
import type { ConsequenceHandler } from "./consequence-handler.ts";

const LONGEST_NAME = 48;

/** On a condition that a record made. */
interface ConditionFlags {
  record: string;
  /** What it was made from, which tells a correction from a change by hand. */
  source: string;
}

function idOf(document: RecordDocument, consequence: Consequence): string {
  return consequenceId(document.id ?? "", consequence);
}

function effectData(
  document: RecordDocument,
  consequence: Consequence<ConditionData>,
): { _id: string; [field: string]: unknown } {
  const { name, img, features, modifier = 0 } = consequence.data;
  const words = worldText(name).replaceAll(/\s+/g, " ");
  const letters = Array.from(words);
  const isLong = letters.length > LONGEST_NAME;
  const injury = features.some((feature) => feature.rank > 0 && isHarm(feature));
  const fourfold: ConditionFlags = { record: document.uuid ?? "", source: JSON.stringify(consequence.data) };
  return {
    _id: idOf(document, consequence),
    type: "condition",
    name: isLong
      ? `${letters
          .slice(0, LONGEST_NAME - 1)
          .join("")
          .trimEnd()}…`
      : words,
    description: isLong ? `<p>${inertHTML(words)}</p>` : "",
    img: img && img !== iconOf("effect") ? img : iconOf(injury ? "wound" : "condition"),
    system: { features, injury, modifier },
    flags: { fourfold },
  };
}

/** Leaves out an actor that is gone, or that this user may not write to. */
function byWritableActor<One extends Consequence>(consequences: One[]): [Actor.Implementation, One[]][] {
  return [...Map.groupBy(consequences, ({ target }) => target)].flatMap(([uuid, group]) => {
    const actor = actorByUuid(uuid);
    return actor?.isOwner ? [[actor, group]] : [];
  });
}

async function removeConditions(actor: Actor.Implementation, ids: string[]): Promise<void> {
  const present = ids.filter((id) => actor.effects.has(id));
  const options: object = { fourfoldTakenBack: true };
  if (present.length) await actor.deleteEmbeddedDocuments("ActiveEffect", present, options);
}

/** The ids of the conditions that were removed from this actor on purpose. No card brings those back. */
function removedByHand(actor: Actor.Implementation): Record<string, boolean> {
  return flagsOf<{ removed: Record<string, boolean> }>(actor).removed ?? {};
}

async function markRemoved(actor: Actor.Implementation, ids: string[], isRemoved: boolean): Promise<void> {
  const removed = Object.fromEntries(ids.map((id) => [id, isRemoved]));
  const changes: object = { flags: { fourfold: { removed } } };
  if (ids.length) await actor.update(changes);
}

/** One that has been edited or removed by hand counts as written. */
function isUnwritten(document: RecordDocument, consequence: Consequence, actor: Actor.Implementation): boolean {
  const id = idOf(document, consequence);
  const effect = actor.effects.get(id);
  return effect
    ? flagsOf<ConditionFlags>(effect).source !== JSON.stringify(consequence.data)
    : !removedByHand(actor)[id];
}

/** Foundry refuses a whole batch if someone else has just made one of it, so the rest are sent again. */
async function createConditions(actor: Actor.Implementation, data: { _id: string }[]): Promise<void> {
  if (!data.length) return;
  try {
    await actor.createEmbeddedDocuments("ActiveEffect", data as never[], { keepId: true });
  } catch (error) {
    const missing = data.filter(({ _id }) => !actor.effects.has(_id));
    if (missing.length === data.length) throw error;
    await createConditions(actor, missing);
  }
}

export const CONDITION_HANDLER: ConsequenceHandler<ConditionData> = {
  async apply(document, consequences) {
    for (const [actor, group] of byWritableActor(consequences)) {
      const unwritten = group.filter((one) => isUnwritten(document, one, actor));
      const { created = [], changed = [] } = Object.groupBy(unwritten, (one) =>
        actor.effects.has(idOf(document, one)) ? "changed" : "created",
      );
      const dataOf = (list: typeof group): never[] => list.map((one) => effectData(document, one) as never);
      await createConditions(actor, dataOf(created));
      if (changed.length) await actor.updateEmbeddedDocuments("ActiveEffect", dataOf(changed));
    }
  },
  async takeBack(document, consequences) {
    for (const [actor, group] of byWritableActor(consequences)) {
      const ids = group.map((one) => idOf(document, one));
      await removeConditions(actor, ids);
      // Whatever lands in its place is a new condition.
      const noted = ids.filter((id) => removedByHand(actor)[id]);
      await markRemoved(actor, noted, false);
    }
  },
};

/** The record that made a condition, if one did and it is still there. */
export function sourceRecordOf(effect: ActiveEffect.Implementation): RecordDocument | null {
  const { record } = flagsOf<ConditionFlags>(effect);
  const document = documentAt(record);
  return holdsRecord(document) ? document : null;
}

/** The note goes on the actor, since whoever removes a condition can write there, and may not be able to on its card. */
export async function noteConditionRemoved(effect: ActiveEffect.Implementation, options: object): Promise<void> {
  const { parent, id } = effect;
  if ((options as { fourfoldTakenBack?: boolean }).fourfoldTakenBack || !flagsOf<ConditionFlags>(effect).record) return;
  if (parent instanceof Actor) await markRemoved(parent, [id!], true);
}

/** Where the sheets differ from the record, because its keeper could not write there or was cut off. */
export function overdueConditions(document: RecordDocument): Overdue | null {
  const record = document.system.state;
  if (!record?.rules.conditionOffers || predatesConsequences(record)) return null;
  const all = seatContexts(record).flatMap((context) => conditionConsequences(context, document.system.isHidden));
  const unwritten = all.filter((one) => {
    const actor = actorByUuid(one.target);
    return !one.held && !!actor && isUnwritten(document, one, actor);
  });
  const leftOver = conditionTargets(record).flatMap((uuid) => {
    const actor = actorByUuid(uuid);
    const wanted = all.filter(({ target }) => target === uuid).map((one) => idOf(document, one));
    const effects: ActiveEffect.Implementation[] = actor?.effects.contents ?? [];
    const ids = effects
      .filter((effect) => flagsOf<ConditionFlags>(effect).record === document.uuid && !wanted.includes(effect.id!))
      .map(({ id }) => id!);
    return actor && ids.length ? [{ actor, ids }] : [];
  });
  if (!unwritten.length && !leftOver.length) return null;
  const removable = leftOver.filter(({ actor }) => actor.isOwner);
  if (!byWritableActor(unwritten).length && !removable.length) return game.users.activeGM ? null : { settle: null };
  return {
    async settle() {
      for (const { actor, ids } of removable) await removeConditions(actor, ids);
      await CONDITION_HANDLER.apply(document, unwritten);
    },
  };
}
