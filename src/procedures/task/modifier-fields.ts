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

/** A modifier that a box applies. */
interface Tickable extends TaskModifier {
  key: string;
  situation?: string;
}

/** The actor's Advantages, Adversities and tools. */
function ownModifiers(actor: Actor.Implementation): Tickable[] {
  const of = (
    { id, name, system }: Item.OfType<"advantage" | "gear">,
    value: number,
    source: TaskModifier["source"],
  ): Tickable => ({ key: `item-${id}`, name, value, source, situation: system.situation });
  return [
    ...itemsOf(actor, "advantage").map((item) => of(item, item.system.value, "advantage")),
    ...itemsOf(actor, "gear").map((item) => of(item, item.system.circumstance, "circumstance")),
  ].filter(({ value }) => value !== 0);
}

function tickLine(form: DialogForm, { key, ...modifier }: Tickable, initial: boolean): ModifierLine {
  const applied = form.tick(key, initial);
  return { ...modifier, applied, field: form.fields[key], figure: signed(modifier.value) };
}

function sizes(): OptionList {
  return Array.from({ length: 2 * task.MAX_CIRCUMSTANCE + 1 }, (_, index) => {
    const value = task.MAX_CIRCUMSTANCE - index;
    return [value ? `${value}` : "", t(`dialogs.task.sizes.${Math.abs(value)}`, { value: signed(value) })];
  });
}

/** Named Circumstances. Starting on the last line opens another. */
function addedLines(form: DialogForm, initial: TaskModifier[]): ModifierLine[] {
  const lines: ModifierLine[] = [];
  const options = sizes();
  for (let row = 0; row < LIMITS.lines; row++) {
    const [nameKey, sizeKey] = [`circumstance-${row}`, `size-${row}`];
    const name = form.text(nameKey, "task.sources.circumstance", initial[row]?.name);
    const value = Number(form.choice(sizeKey, "dialogs.task.size", options, `${initial[row]?.value ?? ""}`));
    if (name && !value) form.refuse(sizeKey, new Problem("dialogs.task.noSize"));
    lines.push({
      name: name || t("task.sources.circumstance"),
      value,
      source: "circumstance",
      applied: value !== 0,
      field: form.fields[sizeKey],
      nameField: form.fields[nameKey],
    });
    if (!(initial[row] || nameKey in form.values || sizeKey in form.values)) break;
  }
  return lines;
}

/** At first only what is `proposed` applies, even if the item that it came from has since changed. */
export function modifierLines(
  form: DialogForm,
  actor: Actor.Implementation,
  proposed: TaskModifier[],
): { own: ModifierLine[]; added: ModifierLine[] } {
  const left = new Set(proposed);
  const own = ownModifiers(actor).map((mine) => {
    const same = [...left].find(
      ({ name, value, source }) => name === mine.name && value === mine.value && source === mine.source,
    );
    return tickLine(form, mine, !!same && left.delete(same));
  });
  const advantages = [...left].filter(({ source }) => source === "advantage");
  const circumstances = [...left].filter(({ source }) => source === "circumstance");
  const former = advantages.map((one) => tickLine(form, { ...one, key: `proposed-${proposed.indexOf(one)}` }, true));
  return { own: [...own, ...former], added: addedLines(form, circumstances) };
}
