/** The GM's numbers for a new character, beside a game's list. */
import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { characterSettings, USUAL_TOTAL } from "../../models/making.ts";
import { usualNumbersOf } from "../../models/procedures.ts";
import { typedNumber } from "../sheets/edits.ts";
import type { ListDraft } from "./list-draft.ts";
import type { RuleChange } from "./setting-file.ts";

/** `pending` holds what is not yet saved. A total that follows the length of the list is shown blank. */
export function characterNumberFields({ procedure, typed }: ListDraft, pending: Map<string, RuleChange>): object[] {
  return characterSettings(procedure).map(([number, { name, value: saved, options }]) => {
    const value = Number(pending.get(name)?.value ?? saved);
    const usual = number === "total" ? String(usualNumbersOf(procedure).totalFor(typed.length)) : "";
    return {
      name,
      label: t(`making.numbers.${number}`),
      value: usual && value === USUAL_TOTAL ? "" : figure(value),
      usual,
      ...options.range,
      ...(usual && { min: 0 }),
    };
  });
}

/** A blank field goes back to the usual number. */
export function readCharacterNumber(procedure: string, field: HTMLInputElement): RuleChange {
  const [, setting] = characterSettings(procedure).find(([, { name }]) => name === field.name)!;
  return { setting, value: field.value.trim() ? typedNumber(field) : setting.initial };
}
