import { evenSpread } from "../../engine/spread.ts";
import { listedAs } from "../../engine/text/attribute-list.ts";
import { figure, phrase } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { worldAttributes } from "../../models/attribute-lists.ts";
import { RANGES } from "../../models/fields.ts";
import { attributesOf } from "../../models/items.ts";
import { characterNumbers } from "../../models/making.ts";
import { usualNumbersOf } from "../../models/procedures.ts";
import type { Range } from "../../rules/checks.ts";
import { attributeUiOf } from "../procedures.ts";
import { descriptionsOf } from "../sheets/listings.ts";
import { shuffled, type Step } from "./step.ts";

type Attribute = Item.OfType<"attribute">;

/** A total to share out among the attributes: their ratings, or their extra dice. */
interface Budget {
  key: "rating" | "focus";
  label: string;
  total: number;
  range: Range;
  /** What an attribute has before anyone chooses. */
  blank(attribute: Attribute): number;
}

function budgetsOf(procedure: string, count: number): Budget[] {
  const { total, min, max, dice } = characterNumbers(procedure, count);
  const list = worldAttributes(procedure);
  const label = t(`ratings.${procedure}`);
  const budgets: Budget[] = [
    { key: "rating", label, total, range: { min, max }, blank: ({ name }) => listedAs(list, name)?.rating ?? 0 },
  ];
  const key = usualNumbersOf(procedure).dice?.key;
  const range = { min: 0, max: Math.min(dice, RANGES.standingDice.max) };
  if (key && dice) budgets.push({ key, label: t(`item.${key}.label`), total: dice, range, blank: () => 0 });
  return budgets;
}

function leftOf({ key, total }: Budget, attributes: Attribute[]): number {
  return attributes.reduce((left, { system }) => left - system[key], total);
}

/** In words, what keeps a budget from being met. */
function shortfallOf(budget: Budget, attributes: Attribute[]): string | undefined {
  const { key, range } = budget;
  const left = leftOf(budget, attributes);
  if (left) return t(left > 0 ? `making.left.${key}` : "making.over", { count: Math.abs(left) });
  const stray = attributes.find(({ system }) => system[key] < range.min || system[key] > range.max);
  return stray && t("making.stray", { name: stray.name });
}

/**
 * The changes that meet a budget, with the highest number going to the first of `order`. Unless it starts `afresh`, a
 * number that someone has chosen stays.
 */
function share(budget: Budget, order: Attribute[], afresh: boolean): [Attribute, number][] {
  if (!afresh && !shortfallOf(budget, order)) return [];
  const open = order.filter((attribute) => afresh || attribute.system[budget.key] === budget.blank(attribute));
  const kept = order.filter((attribute) => !open.includes(attribute));
  const values = evenSpread(open.length, leftOf(budget, kept), budget.range);
  const shares = open.map((attribute, index): [Attribute, number] => [attribute, values[index]!]);
  return shares.filter(([{ system }, value]) => system[budget.key] !== value);
}

async function suggest(
  actor: Actor.Implementation,
  budgets: Budget[],
  attributes: Attribute[],
  afresh: boolean,
): Promise<void> {
  let order = shuffled(attributes);
  for (const budget of budgets) {
    const updates = share(budget, order, afresh).map(([{ id }, value]) => ({
      _id: id,
      system: { [budget.key]: value },
    }));
    if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
    // Extra dice go to the best ratings.
    order = order.toSorted((a, b) => b.system.rating - a.system.rating);
  }
}

function choicesOf({ id, name, system }: Attribute, { key, label, range }: Budget): object {
  const values = Array.from({ length: range.max - range.min + 1 }, (_, step) => range.min + step);
  return {
    key,
    range,
    field: `items.${id}.system.${key}`,
    label: t("sheet.rated", { name, scale: label }),
    values: values.map((value) => ({
      value,
      figure: figure(value),
      chosen: value === system[key],
      reached: value < system[key] && value > 0,
    })),
  };
}

/** None for a game in which the character has no attributes. */
export function ratingSteps(actor: Actor.Implementation, procedure: string): Step[] {
  const attributes = attributesOf(actor, procedure);
  if (!attributes.length) return [];
  const budgets = budgetsOf(procedure, attributes.length);
  const [{ total }, dice] = budgets as [Budget, Budget?];
  const shortfall = budgets.map((budget) => shortfallOf(budget, attributes)).find(Boolean);
  const view = async (): Promise<object> => {
    const descriptions = await descriptionsOf(actor);
    const rows = attributes.map((item) => ({
      id: item.id,
      name: item.name,
      description: descriptions.get(item.id),
      caption: !dice && attributeUiOf(procedure).caption?.(item.system),
      choices: budgets.map((budget) => choicesOf(item, budget)),
    }));
    const sums = budgets.map((budget) => {
      const left = leftOf(budget, attributes);
      const sum = t("making.count", { count: figure(budget.total - left), total: budget.total });
      return { label: budget.label, sum, met: !left, over: left < 0 };
    });
    return { ratings: { rows, sums } };
  };
  const isOpen = budgets.some((budget) => share(budget, attributes, false).length);
  return [
    {
      id: procedure,
      procedure,
      title: t(`sheet.procedures.${procedure}`),
      lead: [
        phrase(`making.ratings.${procedure}`, { total }),
        ...(dice ? [phrase("making.dice", { dice: dice.total })] : []),
      ],
      status: shortfall ?? t("making.done"),
      done: !shortfall,
      view,
      suggest: isOpen ? () => suggest(actor, budgets, attributes, false) : null,
      suggestAgain: () => suggest(actor, budgets, attributes, true),
    },
  ];
}
