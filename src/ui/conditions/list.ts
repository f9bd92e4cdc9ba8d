import { CONDITION_RANGES } from "../../engine/situation-types.ts";
import { readFeatures, writeFeatures } from "../../engine/text/features.ts";
import { phrase, signed } from "../../engine/text/phrase.ts";
import { readNumber, readRequiredText, readText } from "../../engine/text/typed.ts";
import { plainText } from "../../host/plain-text.ts";
import { inertHTML, t } from "../../host/text.ts";
import { type Condition, isCondition } from "../../models/conditions.ts";
import { RANGES } from "../../models/fields.ts";
import { iconOf } from "../../models/icons.ts";
import { isNpc } from "../../models/items.ts";
import { withFeatures } from "../../models/wounds.ts";
import { inTurn } from "../sheets/in-turn.ts";
import { selectField } from "../sheets/live.ts";
import { templatePath } from "../templates.ts";
import type { App } from "../windows.ts";
import { harmTotal, listedEffects, mentionsOf, otherTotals } from "./summary.ts";

export const CONDITIONS_TEMPLATE = templatePath("conditions");

/** A longer list would push the rolls out of view, so it is folded until asked for. */
const LONGEST_OPEN_LIST = 6;

/** The update that each field of a condition's editor stands for. Each throws a Problem if it cannot be read. */
const READERS: Record<string, (field: HTMLInputElement, condition: Condition) => object> = {
  name: ({ value }) => ({ name: readRequiredText(value, phrase("conditions.name")) }),
  features: ({ value }, condition) => withFeatures(condition, readFeatures(value, CONDITION_RANGES.rank)),
  modifier: ({ value }) => ({
    system: { modifier: readNumber(value.trim() || "0", phrase("conditions.modifier"), CONDITION_RANGES.modifier) },
  }),
  injury: ({ checked }) => ({ system: { injury: checked } }),
  disabled: ({ checked }) => ({ disabled: checked }),
  notes({ value }) {
    const words = readText(value);
    return { description: words && `<p>${inertHTML(words)}</p>` };
  },
};

function rowOf(effect: ActiveEffect.Implementation, open: boolean): object {
  const { id, uuid, name, img, active, disabled, description, isOwner } = effect;
  const notes = open && plainText(description, { secrets: isOwner });
  const row = { id, uuid, name, img: img ?? iconOf("fourfold"), active, disabled, open, notes };
  if (!isCondition(effect)) return row;
  const { features, modifier, injury } = effect.system;
  const written = writeFeatures(features);
  return { ...row, isCondition: true, features, written, modifier: modifier ? signed(modifier) : "", injury };
}

/** A Feature stays at 0, so that a click too many never lands on its neighbour. */
function reduceFeature(condition: Condition, feature: string): Promise<unknown> {
  const { features } = condition.system.toObject();
  const reduced = features.find(({ name, rank }) => name === feature && rank > 0);
  if (reduced) reduced.rank--;
  return condition.update(withFeatures(condition, features));
}

function uuidAt(element: HTMLElement): string {
  return element.closest<HTMLElement>("[data-condition-uuid]")?.dataset.conditionUuid ?? "";
}

function effectAt(actor: Actor.Implementation, element: HTMLElement): ActiveEffect.Implementation | undefined {
  return listedEffects(actor).find(({ uuid }) => uuid === uuidAt(element));
}

/** The conditions in one window, for any number of actors. It remembers what its user has unfolded. */
export class ConditionList {
  readonly #app: App;
  /** The UUIDs of effects, and of actors whose list is folded until asked for. */
  readonly #unfolded = new Set<string | null>();

  constructor(app: App) {
    this.#app = app;
  }

  context(actor: Actor.Implementation, editable: boolean): object {
    const effects = listedEffects(actor);
    const folds = effects.length > LONGEST_OPEN_LIST;
    const open = !folds || this.#unfolded.has(actor.uuid);
    return {
      editable,
      folds,
      open,
      names: mentionsOf(effects)
        .map(({ words }) => words)
        .join(t("input.comma")),
      totals: [harmTotal(actor), otherTotals(actor)].filter(Boolean).join(t("input.comma")),
      outAt: editable &&
        isNpc(actor) && { name: `${actor.uuid}.outAt`, value: actor.system.outAt, range: RANGES.outAt },
      rows: open && effects.map((effect) => rowOf(effect, this.#unfolded.has(effect.uuid))),
    };
  }

  /** What a button with `data-action="condition"` does. */
  async act(actor: Actor.Implementation, button: HTMLElement): Promise<unknown> {
    const { does, feature = "" } = button.dataset;
    if (does === "add") return this.#add(actor);
    if (does === "fold") return this.#toggle(actor.uuid);
    // The list stays open under whoever is working in it, however long it grows.
    this.#unfolded.add(actor.uuid);
    if (does === "open") return this.#toggle(uuidAt(button));
    return inTurn(async () => {
      const effect = effectAt(actor, button);
      if (does === "remove") return effect?.delete();
      return isCondition(effect) && reduceFeature(effect, feature);
    });
  }

  /** Stores a field with `data-condition`. */
  async save(actor: Actor.Implementation, field: HTMLInputElement): Promise<unknown> {
    const { dataset, value } = field;
    if (dataset.condition === "outAt") {
      const outAt = value.trim() ? readNumber(value, phrase("conditions.outAt"), RANGES.outAt) : null;
      return actor.update({ system: { outAt } });
    }
    const effect = effectAt(actor, field);
    if (!isCondition(effect)) return undefined;
    const change = READERS[dataset.condition!]!(field, effect);
    return inTurn(() => effect.update(change));
  }

  #toggle(uuid: string | null): Promise<unknown> {
    if (!this.#unfolded.delete(uuid)) this.#unfolded.add(uuid);
    return this.#app.render();
  }

  async #add(actor: Actor.Implementation): Promise<void> {
    const data = { type: "condition", name: t("conditions.new") } as const;
    const [condition] = (await actor.createEmbeddedDocuments("ActiveEffect", [data])) ?? [];
    if (!condition) return;
    this.#unfolded.add(actor.uuid).add(condition.uuid);
    selectField(await this.#app.render(), `[name="${condition.uuid}.name"]`);
  }
}
