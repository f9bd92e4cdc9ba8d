import { LIMITS } from "../../engine/limits.ts";
import type { Circumstance } from "../../engine/situation-types.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { knownName } from "../../session/actors/names.ts";
import type { RequestCircumstance } from "../../session/posting/orders.ts";
import { addedLines, recentOffers, sizeChips, tickLines } from "./circumstance-fields.ts";
import { DialogForm, type OptionList } from "./form.ts";

/** The Circumstances of the request dialog. Each that is typed is for everyone, or for one of those `listed`. */
export function situationFields(
  form: DialogForm,
  listed: Actor.Implementation[],
  initial: RequestCircumstance[],
  recent: Circumstance[],
): { circumstances: RequestCircumstance[]; view: object } {
  const whom: OptionList = [
    ["", t("situation.everyone")],
    ...listed.map((one) => [one.uuid!, knownName(one)] as const),
  ];
  const ticks = tickLines(form, recentOffers(recent, initial));
  const added = addedLines(form, initial).map((line, row) => {
    if (!line.applied) return line;
    const uuid = form.choice(`for-${row}`, "situation.for", whom, initial[row]?.actor?.uuid);
    return { ...line, forField: form.fields[`for-${row}`], actor: listed.find((one) => one.uuid === uuid) };
  });
  const applied = [...ticks, ...added].filter((line) => line.applied);
  const excess = applied[LIMITS.lines]?.field;
  if (excess) form.refuse(excess.name, new Problem("session.tooManyModifiers", { limit: LIMITS.lines }));
  return {
    circumstances: applied.map((line) => ({
      name: line.modifier.name,
      value: line.modifier.value,
      actor: (line as { actor?: Actor.Implementation }).actor,
    })),
    view: { ticks, added, chips: sizeChips(added) },
  };
}
