/** The boxes and the typed lines by which a roll or a request is given modifiers. */
import { LIMITS } from "../../engine/limits.ts";
import { type Modifier, modifierName } from "../../engine/record/modifier.ts";
import { type Circumstance, MODIFIER } from "../../engine/situation-types.ts";
import { Problem, signed } from "../../engine/text/phrase.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import { type DialogField, DialogForm, type OptionList } from "./form.ts";

const CHIP_SIZES = [-4, -3, -2, -1, 1, 2, 3, 4];

/** A modifier that a box applies. */
export interface Offer {
  modifier: Modifier;
  ticked?: boolean;
  /** When it applies, or where it is from. */
  situation?: string;
}

export interface ModifierLine {
  modifier: Modifier;
  applied: boolean;
  /** The box that applies it, or the list that gives its size. */
  field: DialogField;
  nameField?: DialogField;
  /** In a request, the list that says whom it is for. */
  forField?: DialogField;
}

export function recentOffers(recent: Circumstance[], stated: Circumstance[]): Offer[] {
  const names = new Set(stated.map(({ name }) => nameKey(name)));
  return recent
    .filter(({ name }) => !names.has(nameKey(name)))
    .map(({ name, value }) => ({
      modifier: { name, value, source: "circumstance" },
      situation: t("situation.recent"),
    }));
}

/** A box goes by its name, so it keeps its tick while others come and go. */
function tickLines(form: DialogForm, offers: Offer[]): ModifierLine[] {
  return offers.map(({ modifier, ticked, situation }, index) => {
    const { name, source } = modifier;
    const twins = offers.slice(0, index).filter((one) => one.modifier.name === name && one.modifier.source === source);
    const key = `${source}:${twins.length}:${encodeURIComponent(name.toWellFormed())}`;
    const applied = form.tick(key, ticked);
    const words = t(modifierName(modifier));
    return { modifier, applied, field: form.fields[key]!, words, situation, figure: signed(modifier.value) };
  });
}

function sizes(): OptionList {
  return Array.from({ length: MODIFIER.max - MODIFIER.min + 1 }, (_, index) => {
    const value = MODIFIER.max - index;
    return [value ? `${value}` : "", t(`situation.sizes.${Math.abs(value)}`, { value: signed(value) })];
  });
}

/** Named Circumstances. Starting on the last line opens another. */
function addedLines(form: DialogForm, initial: Circumstance[]): ModifierLine[] {
  const lines: ModifierLine[] = [];
  const options = sizes();
  for (let row = 0; row < LIMITS.lines; row++) {
    const [nameAt, sizeAt] = [`circumstance-${row}`, `size-${row}`];
    const name = form.text(nameAt, "situation.sources.circumstance", initial[row]?.name);
    const value = Number(form.choice(sizeAt, "situation.size", options, `${initial[row]?.value ?? ""}`));
    if (name && !value) form.refuse(nameAt, new Problem("situation.noSize"));
    const modifier: Modifier = { name, value, source: "circumstance" };
    lines.push({ modifier, applied: value !== 0, field: form.fields[sizeAt]!, nameField: form.fields[nameAt] });
    if (!(initial[row] || nameAt in form.values || sizeAt in form.values)) break;
  }
  return lines;
}

/** One click gives the first line that has no size one, and goes on to its name. */
function sizeChips(added: ModifierLine[]): { figure: string; set: string; next?: string }[] {
  const line = added.find(({ applied }) => !applied);
  if (!line) return [];
  const next = line.modifier.name ? undefined : line.nameField?.name;
  return CHIP_SIZES.map((size) => ({
    figure: signed(size),
    set: JSON.stringify({ [line.field.name]: `${size}` }),
    next,
  }));
}

/** The lines for the partial "fourfold.dialog.modifiers". `typed` are the Circumstances that it starts with. */
export function modifierLines(
  form: DialogForm,
  offers: Offer[],
  typed: Circumstance[],
): Record<"ticks" | "added" | "applied", ModifierLine[]> & { chips: object[] } {
  const ticks = tickLines(form, offers);
  const added = addedLines(form, typed);
  const applied = [...ticks, ...added].filter((line) => line.applied);
  const excess = applied[LIMITS.lines]?.field;
  if (excess) form.refuse(excess.name, new Problem("session.tooManyModifiers", { limit: LIMITS.lines }));
  return { ticks, added, applied, chips: sizeChips(added) };
}
