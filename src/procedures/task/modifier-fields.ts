import { LIMITS } from "../../engine/limits.ts";
import { Problem, signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { itemsOf } from "../../models/items.ts";
import { task } from "../../rules/index.ts";
import { type DialogField, DialogForm, type OptionList } from "../../ui/dialogs/form.ts";
import type { TaskModifier } from "./record/types.ts";

/** A line of the Task dialog. It counts while `applied`. */
export interface ModifierLine extends TaskModifier {
  applied: boolean;
  /** The box that applies it, or the list that gives its size. */
  field?: DialogField;
  nameField?: DialogField;
  situation?: string;
  figure?: string;
  /** It loses to a larger modifier of its kind. */
  outdone?: boolean;
}

/** The actor's Advantages, Adversities and tools. None applies until it is ticked. */
export function ownLines(form: DialogForm, actor: Actor.Implementation): ModifierLine[] {
  const line = (
    item: Item.OfType<"advantage" | "gear">,
    value: number,
    source: TaskModifier["source"],
  ): ModifierLine => {
    const { id, name, system } = item;
    const applied = form.tick(`item-${id}`);
    const field = form.fields[`item-${id}`];
    return { name, value, source, applied, field, situation: system.situation, figure: signed(value) };
  };
  return [
    ...itemsOf(actor, "advantage").map((item) => line(item, item.system.value, "advantage")),
    ...itemsOf(actor, "gear").map((item) => line(item, item.system.circumstance, "circumstance")),
  ].filter(({ value }) => value !== 0);
}

function sizes(): OptionList {
  return Array.from({ length: 2 * task.MAX_CIRCUMSTANCE + 1 }, (_, index) => {
    const value = task.MAX_CIRCUMSTANCE - index;
    return [value ? `${value}` : "", t(`dialogs.task.sizes.${Math.abs(value)}`, { value: signed(value) })];
  });
}

/** Named Circumstances. Starting on the last line opens another. */
export function addedLines(form: DialogForm): ModifierLine[] {
  const lines: ModifierLine[] = [];
  const options = sizes();
  for (let row = 0; row < LIMITS.lines; row++) {
    const [nameKey, sizeKey] = [`circumstance-${row}`, `size-${row}`];
    const name = form.text(nameKey, "task.sources.circumstance");
    const value = Number(form.choice(sizeKey, "dialogs.task.size", options, ""));
    if (name && !value) form.refuse(sizeKey, new Problem("dialogs.task.noSize"));
    lines.push({
      name: name || t("task.sources.circumstance"),
      value,
      source: "circumstance",
      applied: value !== 0,
      field: form.fields[sizeKey],
      nameField: form.fields[nameKey],
    });
    if (!(nameKey in form.values || sizeKey in form.values)) break;
  }
  return lines;
}
