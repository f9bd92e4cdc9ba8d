import { CONDITION_RANGES } from "../../engine/situation-types.ts";
import { figure, signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { worldAttributeNames } from "../../models/attribute-lists.ts";
import { RANGES } from "../../models/fields.ts";
import { type Flags, flagsOf } from "../../models/flags.ts";
import { attributesOf, isItem } from "../../models/items.ts";
import { attributeGamesInUse, attributeProcedureIds, inUse, scalesOf } from "../../models/procedures.ts";
import { type Range, TIER } from "../../rules/checks.ts";
import { attributeUiOf } from "../procedures.ts";
import { guardedActions } from "./actions.ts";
import { choosePicture, saveField } from "./edits.ts";
import { EffectLists } from "./effect-lists.ts";
import { flawsOf } from "./effects.ts";
import { hidesTier } from "./listings.ts";
import { LiveApplication, redrawOn, templateOf } from "./live.ts";
import { proseOf } from "./prose.ts";

const { ItemSheetV2 } = foundry.applications.sheets;

/** A labelled field for `system.<key>`, a number if it has a range. */
function field(item: Item.Implementation, key: string, range?: Range, label = `item.${key}.label`): object {
  const value = (item.system as object as Record<string, string | number>)[key];
  const limits = range && { min: figure(range.min), max: figure(range.max) };
  return {
    name: `system.${key}`,
    label: t(label),
    hint: t(`item.${key}.hint`, limits),
    value: typeof value === "number" ? figure(value) : value,
    range,
  };
}

function tick(item: Item.Implementation, key: string): object {
  return { name: `system.${key}`, label: t(`item.${key}`), on: foundry.utils.getProperty(item.system, key) };
}

function attributeFields(item: Item.OfType<"attribute">): object {
  const { procedure } = item.system;
  const more = Object.entries(attributeUiOf(procedure).itemFields ?? {});
  return {
    procedures: attributeProcedureIds()
      .filter((id) => inUse(id) || id === procedure)
      .map((id) => ({ id, label: t(`sheet.procedures.${id}`), chosen: id === procedure })),
    inputs: [
      field(item, "rating", scalesOf(procedure).rating, `ratings.${procedure}`),
      ...more.flatMap(([key, range]) => (range === "tick" ? [] : field(item, key, range))),
    ],
    ticks: more.flatMap(([key, range]) => (range === "tick" ? tick(item, key) : [])),
  };
}

/** A ready condition is never rolled, so these take the place of an Effect's own fields. */
function readyConditionFields({ modifier = 0, injury }: Flags["Item"]["condition"]): object {
  const path = "flags.fourfold.condition";
  const words = { label: t("conditions.modifier"), hint: t("conditions.hint"), value: modifier && signed(modifier) };
  return {
    inputs: [{ name: `${path}.modifier`, ...words, range: CONDITION_RANGES.modifier }],
    ticks: [{ name: `${path}.injury`, label: t("conditions.injury"), on: injury }],
  };
}

function effectFields(item: Item.OfType<"effect">): object {
  const { condition } = flagsOf(item);
  if (condition) return readyConditionFields(condition);
  const { actor } = item;
  const namesIn = (procedure: string): string[] =>
    actor ? attributesOf(actor, procedure).map(({ name }) => name) : worldAttributeNames(procedure);
  const options = [...new Set(attributeGamesInUse().flatMap(namesIn))];
  return { inputs: [{ ...field(item, "attribute"), options }], ticks: [tick(item, "self")] };
}

function gearFields(item: Item.OfType<"gear">): object {
  const hidden = hidesTier(item);
  const quality = [field(item, "tier", TIER), field(item, "qualities")];
  return {
    hidden,
    ticks: game.user.isGM ? [tick(item, "unassessed")] : [],
    inputs: hidden ? [] : [...quality, field(item, "circumstance", RANGES.circumstance), field(item, "situation")],
  };
}

function fieldsOf(item: Item.Implementation): object {
  if (isItem(item, "attribute")) return attributeFields(item);
  if (isItem(item, "effect")) return effectFields(item);
  if (isItem(item, "gear")) return gearFields(item);
  return { inputs: [field(item, "value", RANGES.advantage), field(item, "situation")] };
}

function kindOf(item: Item.Implementation): string {
  const adverse = isItem(item, "advantage") && item.system.value < 0;
  return adverse ? t("item.adversity") : game.i18n.localize(`TYPES.Item.${item.type}`);
}

export class FourfoldItemSheet extends LiveApplication(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ff-sheet", "ff-item"],
    position: { width: 480 },
    actions: guardedActions<FourfoldItemSheet>({
      picture: choosePicture,
      append: (sheet, target) => sheet.#lists?.append(target),
      strike: (sheet, target) => sheet.#lists?.remove(target),
    }),
  };

  static PARTS = {
    body: { template: templateOf("item"), templates: [templateOf("identity")] },
    prose: { template: templateOf("prose") },
  };

  readonly #lists: EffectLists | null = isItem(this.item, "effect") ? new EffectLists(this, this.item) : null;

  override get title(): string {
    return t("sheet.title", { kind: kindOf(this.item), name: this.item.name });
  }

  saveField(input: HTMLInputElement): Promise<unknown> {
    return this.#lists && input.dataset.part ? this.#lists.save(input) : saveField(this.item, input);
  }

  protected override async _prepareContext(
    options: foundry.applications.sheets.ItemSheetV2.RenderOptions & { isFirstRender: boolean },
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const { item, isEditable } = this;
    const shown = { kind: kindOf(item), prose: await proseOf(item, "description", isEditable) };
    return Object.assign(
      await super._prepareContext(options),
      shown,
      item.limited ? {} : { ...fieldsOf(item), lists: this.#lists?.context(), flaws: flawsOf(item) },
    );
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // An Effect's sheet speaks of the attributes beside it.
    const isBeside = (item: unknown): boolean => (item as Item.Implementation).actor === this.item.actor;
    redrawOn(this, ["createItem", "updateItem", "deleteItem"], isBeside);
  }
}
