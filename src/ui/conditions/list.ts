import { t } from "../../host/text.ts";
import { isCondition } from "../../models/conditions.ts";
import { RANGES } from "../../models/fields.ts";
import { isNpc } from "../../models/items.ts";
import { inTurn } from "../sheets/in-turn.ts";
import { templatePath } from "../templates.ts";
import { addCondition, changeIn, reduceFeature, saveOutAt } from "./edits.ts";
import { effectRow, listedEffects } from "./rows.ts";
import { harmTotal, mentionsOf, otherTotals } from "./summary.ts";

export const CONDITIONS_TEMPLATE = templatePath("conditions");

/** A longer list would push the rolls out of view, so it is folded until asked for. */
const LONGEST_OPEN_LIST = 6;

function uuidAt(element: HTMLElement): string {
  return element.closest<HTMLElement>("[data-condition-uuid]")?.dataset.conditionUuid ?? "";
}

function effectAt(actor: Actor.Implementation, element: HTMLElement): ActiveEffect.Implementation | undefined {
  return listedEffects(actor).find(({ uuid }) => uuid === uuidAt(element));
}

/** The conditions in one window, for any number of actors. It remembers what its user has unfolded. */
export class ConditionList {
  readonly #app: foundry.applications.api.ApplicationV2.Any;
  /** The UUIDs of effects, and of actors whose list is folded until asked for. */
  readonly #unfolded = new Set<string | null>();

  constructor(app: foundry.applications.api.ApplicationV2.Any) {
    this.#app = app;
  }

  context(actor: Actor.Implementation, { editable }: { editable: boolean }): object {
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
      rows: open && effects.map((effect) => effectRow(effect, this.#unfolded.has(effect.uuid))),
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
    if (field.dataset.condition === "outAt") return saveOutAt(actor, field);
    const effect = effectAt(actor, field);
    if (!isCondition(effect)) return undefined;
    const change = changeIn(field, effect);
    return inTurn(() => effect.update(change));
  }

  #toggle(uuid: string | null): Promise<unknown> {
    if (!this.#unfolded.delete(uuid)) this.#unfolded.add(uuid);
    return this.#app.render();
  }

  async #add(actor: Actor.Implementation): Promise<void> {
    const condition = await addCondition(actor);
    if (!condition) return;
    this.#unfolded.add(actor.uuid).add(condition.uuid);
    await this.#app.render();
    const field = this.#app.element.querySelector<HTMLInputElement>(`[name="${condition.uuid}.name"]`);
    field?.focus();
    field?.select();
  }
}
