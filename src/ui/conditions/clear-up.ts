/** The one list of what to clear, after a fight or a rest. */
import { writeFeatures } from "../../engine/text/features.ts";
import { signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { type Condition, isCondition } from "../../models/conditions.ts";
import { isNpc } from "../../models/items.ts";
import { durationIn, harmIn, isOut } from "../../models/wounds.ts";
import { isPresent } from "../../session/actors/actors.ts";
import { byName } from "../../session/actors/names.ts";
import { type DialogDrawing, openDialog } from "../dialogs/dialog.ts";
import type { DialogForm } from "../dialogs/form.ts";
import { templatePath } from "../templates.ts";
import { countedName } from "./summary.ts";

type AnyActor = Actor.Implementation;
type Occasion = "fight" | "rest";

/** Like conditions of one actor, which are cleared or kept together. */
interface Entry {
  /** The name of its tick box. */
  key: string;
  words: string;
  detail: string;
  ids: string[];
  /** It starts ticked. */
  usual: boolean;
}

/** The most Harm that a wound may have for a rest to heal it. */
const SCRATCH = 1;

/** A wound lasts, and so does what has no Features: a Risk that came to pass, a curse. A hold or a ward does not. */
function startsTicked(
  actor: AnyActor,
  { disabled, system: { features, injury } }: Condition,
  occasion: Occasion,
): boolean {
  const harm = harmIn(features);
  if (disabled) return true;
  // Healing it would put it back in the fight.
  if (harm && isOut(actor)) return false;
  if (durationIn(features) !== undefined) return true;
  if (harm) return occasion === "rest" && harm <= SCRATCH;
  return features.length > 0 && (!injury || features.every(({ rank }) => !rank));
}

function detailOf({ disabled, system: { features, modifier, injury } }: Condition): string {
  const parts = [
    writeFeatures(features),
    modifier && signed(modifier),
    injury && t("conditions.injury"),
    disabled && t("conditions.off"),
  ];
  return parts.filter(Boolean).join(" · ");
}

function conditionsOn(actor: AnyActor): Condition[] {
  const effects: ActiveEffect.Implementation[] = actor.effects.contents;
  return effects.filter((effect) => isCondition(effect));
}

export function hasAnyToClear(actors: AnyActor[]): boolean {
  return actors.some((actor) => conditionsOn(actor).length > 0);
}

function entriesOf(actor: AnyActor, occasion: Occasion): Entry[] {
  const groups = Map.groupBy(conditionsOn(actor), (condition) => `${condition.name}\n${detailOf(condition)}`);
  return [...groups.values()].map((alike) => ({
    key: alike[0]!.uuid!,
    words: countedName(alike),
    detail: detailOf(alike[0]!),
    ids: alike.map(({ id }) => id!),
    usual: startsTicked(actor, alike[0]!, occasion),
  }));
}

/** A condition that has changed since the list was made is not the one that was ticked, and stays. */
async function clear(actor: AnyActor, entries: Entry[]): Promise<void> {
  const ids = conditionsOn(actor)
    .filter((one) => entries.some((entry) => entry.ids.includes(one.id!) && entry.detail === detailOf(one)))
    .map(({ id }) => id!);
  if (ids.length && isPresent(actor)) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
}

/** Lists what the actors have now, so that what lands while it is open is not cleared unseen. Closing it does nothing. */
export async function offerClearUp(
  actors: AnyActor[],
  occasion: Occasion,
  finish?: () => Promise<unknown>,
  from?: Element,
): Promise<void> {
  const groups = byName(actors.map((actor) => ({ actor, name: actor.token?.name ?? actor.name })))
    .sort((a, b) => Number(isNpc(a.actor)) - Number(isNpc(b.actor)))
    .map((one) => ({ ...one, entries: entriesOf(one.actor, occasion) }))
    .filter(({ entries }) => entries.length);
  const entries = groups.flatMap((group) => group.entries);
  const setAll = (value: string): string => JSON.stringify(Object.fromEntries(entries.map(({ key }) => [key, value])));
  const partial = templatePath("clear-up");
  await foundry.applications.handlebars.loadTemplates([partial]);
  const draw = (form: DialogForm): DialogDrawing<unknown> => {
    const ticked = entries.filter(({ key, usual }) => form.tick(key, usual));
    const count = ticked.flatMap(({ ids }) => ids).length;
    const label = `clearUp.${occasion}.${count ? "clearing" : "keeping"}`;
    const run = (): Promise<unknown> =>
      Promise.all(
        groups.map((one) =>
          clear(
            one.actor,
            one.entries.filter((entry) => ticked.includes(entry)),
          ),
        ),
      ).then(finish);
    return {
      view: { groups, hint: t(`clearUp.${occasion}.hint`), all: setAll("on"), none: setAll("") },
      buttons: [{ label, words: t(label, { count }), run }],
    };
  };
  await openDialog({ key: [occasion], title: t(`clearUp.${occasion}.title`), partial, draw }, from);
}
