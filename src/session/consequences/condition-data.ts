/** The Active Effect that a record's condition becomes. */
import { dequal } from "dequal";
import type { ConditionData } from "../../engine/record/consequence.ts";
import type { Feature } from "../../engine/text/features.ts";
import { inertHTML } from "../../host/text.ts";
import type { Condition } from "../../models/conditions.ts";
import { isHarm } from "../../models/feature-words.ts";
import { iconOf } from "../../models/icons.ts";
import { worldText } from "../../models/world-words.ts";

const LONGEST_NAME = 48;

interface ConditionFields {
  name: string;
  description: string;
  img: string;
  system: { features: Feature[]; injury: boolean; modifier: number };
}

export function conditionFields({ name, img, features, modifier = 0 }: ConditionData): ConditionFields {
  const words = worldText(name).replaceAll(/\s+/g, " ");
  const letters = Array.from(words);
  const isLong = letters.length > LONGEST_NAME;
  const start = letters.slice(0, LONGEST_NAME - 1).join("");
  const injury = features.some((feature) => feature.rank > 0 && isHarm(feature));
  return {
    name: isLong ? `${start.trimEnd()}…` : words,
    description: isLong ? `<p>${inertHTML(words)}</p>` : "",
    img: img && img !== iconOf("effect") ? img : iconOf(injury ? "wound" : "condition"),
    system: { features, injury, modifier },
  };
}

/** A Feature that has been added, changed or removed by hand stays so. */
function mergedFeatures(made: Feature[], edited: Feature[], due: Feature[]): Feature[] {
  if (dequal(made, edited)) return due;
  const named = (list: Feature[], { name }: Feature): Feature | undefined => list.find((one) => one.name === name);
  const kept = edited.flatMap((one) => (named(made, one)?.rank === one.rank ? (named(due, one) ?? []) : one));
  return [...kept, ...due.filter((one) => !named(made, one) && !named(edited, one))];
}

/** The fields of a condition that was made from `from` and should now be `to`, but for what has been changed by hand. */
export function correctedFields(condition: Condition, from: ConditionData, to: ConditionData): ConditionFields {
  const [made, due] = [conditionFields(from), conditionFields(to)];
  const { name, description, img } = condition;
  const { features, injury, modifier } = condition.system.toObject();
  const choose = <Value>(now: Value, was: Value, next: Value): Value => (now === was ? next : now);
  return {
    name: choose(name, made.name, due.name),
    description: choose(description, made.description, due.description),
    img: choose(img ?? made.img, made.img, due.img),
    system: {
      features: mergedFeatures(made.system.features, features, due.system.features),
      injury: choose(injury, made.system.injury, due.system.injury),
      modifier: choose(modifier, made.system.modifier, due.system.modifier),
    },
  };
}
