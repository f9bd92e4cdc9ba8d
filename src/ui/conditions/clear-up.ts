/** The one list of what to clear, after a fight or a rest. */
import { writeFeatures } from "../../engine/text/features.ts";
import { signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { type Condition, isCondition } from "../../models/conditions.ts";
import { durationIn, harmIn, isOut } from "../../models/wounds.ts";
import { isPresent } from "../../session/actors/actors.ts";
import { type DialogDrawing, openDialog } from "../dialogs/dialog.ts";
import type { DialogForm } from "../dialogs/form.ts";
import { templatePath } from "../templates.ts";
import { countedName, listedEffects } from "./rows.ts";

type AnyActor = Actor.Implementation;
type Occasion = "fight" | "rest";

/** Like conditions of one actor, which are cleared or kept together. */
interface Entry {
  actor: AnyActor;
  alike: Condition[];
}

/** The most Harm that a wound may have for a rest to heal it. */
const SCRATCH = 1;

/** A wound lasts, and so does what has no Features: a Risk that came to pass, a curse. A hold or a ward does not. */
function passes(actor: AnyActor, { disabled, system: { features, injury } }: Condition, occasion: Occasion): boolean {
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

function entriesOf(actor: AnyActor): Entry[] {
  const own = listedEffects(actor).filter((effect) => effect.parent === actor);
  const conditions = own.filter((effect) => isCondition(effect));
  const groups = Map.groupBy(conditions, (condition) => `${condition.name}\n${detailOf(condition)}`);
  return [...groups.values()].map((alike) => ({ actor, alike }));
}

export function hasAnyToClear(actors: AnyActor[]): boolean {
  return actors.some((actor) => entriesOf(actor).length > 0);
}

async function clear(entries: Entry[]): Promise<void> {
  const deletions = [...Map.groupBy(entries, ({ actor }) => actor)].map(async ([actor, own]) => {
    const ids = own.flatMap(({ alike }) => alike.map(({ id }) => id!)).filter((id) => actor.effects.has(id));
    if (ids.length && isPresent(actor)) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
  });
  await Promise.all(deletions);
}

function nameOf(actor: AnyActor): string {
  return actor.token?.name ?? actor.name;
}

/** Lists what the actors have now, so that what lands while it is open is not cleared unseen. Closing it does nothing. */
export async function offerClearUp(
  actors: AnyActor[],
  occasion: Occasion,
  finish?: () => Promise<unknown>,
  from?: Element,
): Promise<void> {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const inOrder = actors.toSorted((a, b) => compare(a.type, b.type) || compare(nameOf(a), nameOf(b)));
  const entries = inOrder.flatMap(entriesOf).map((entry, index) => {
    const [first] = entry.alike as [Condition];
    return { ...entry, key: `clear${index}`, usual: passes(entry.actor, first, occasion), detail: detailOf(first) };
  });
  const setAll = (value: string): string => JSON.stringify(Object.fromEntries(entries.map(({ key }) => [key, value])));
  const partial = templatePath("clear-up");
  await foundry.applications.handlebars.loadTemplates([partial]);
  const draw = (form: DialogForm): DialogDrawing<unknown> => {
    const ticked = entries.filter(({ key, usual }) => form.tick(key, usual));
    const count = ticked.flatMap(({ alike }) => alike).length;
    const groups = [...Map.groupBy(entries, ({ actor }) => actor)].map(([actor, own]) => ({
      name: nameOf(actor),
      ticks: own.map(({ key, alike, detail }) => ({ field: form.fields[key], words: countedName(alike), detail })),
    }));
    const label = `clearUp.${occasion}.${count ? "clearing" : "keeping"}`;
    return {
      view: { groups, hint: t(`clearUp.${occasion}.hint`), all: setAll("on"), none: setAll("") },
      buttons: [{ label, words: t(label, { count }), run: () => clear(ticked).then(finish) }],
    };
  };
  await openDialog({ key: [occasion], title: t(`clearUp.${occasion}.title`), partial, draw }, from);
}
