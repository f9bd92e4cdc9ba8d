import type { Currency } from "../../engine/record/ledger.ts";
import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { STATES } from "../../models/actor-models.ts";
import { isInjured } from "../../models/conditions.ts";
import { RANGES } from "../../models/fields.ts";
import { isCharacter } from "../../models/items.ts";
import { currenciesInUse } from "../../models/procedures.ts";
import { SETTINGS } from "../../models/settings.ts";
import { hasState, type State } from "../../models/states.ts";
import { award, buyPortent } from "../../session/actors/points.ts";
import { edit, typedNumber } from "./edits.ts";
import { inTurn } from "./in-turn.ts";

type Character = Actor.OfType<"character">;

const PIPS = 10;
const STATE_ICONS = {
  soul: "fire-flame-simple",
  healthy: "heart",
  rested: "moon",
  fed: "bread-slice",
} satisfies Record<State, string>;

export function statesOf(actor: Actor.Implementation): object[] {
  return STATES.map((id) => {
    const on = hasState(actor, id);
    // The switch is for illness, but nobody with a wound should read "Healthy".
    if (id === "healthy" && on && isInjured(actor)) return { id, on, label: "sheet.states.injured", icon: "bandage" };
    return { id, on, label: `sheet.states.${id}`, icon: STATE_ICONS[id] };
  });
}

export function toggleState(actor: Actor.Implementation, { dataset: { state = "" } }: HTMLElement): Promise<unknown> {
  return edit(actor, `system.${state}`, ({ system }) => (system[state] = !system[state]));
}

export function pointsOf({ id, system }: Character): object[] {
  return currenciesInUse().map((currency) => {
    const price = currency === "portents" && SETTINGS.portentRate.value;
    return {
      currency,
      name: `${id}.${currency}`,
      label: t(`ledger.${currency}`),
      value: figure(system[currency]),
      digits: figure(system[currency]).length,
      pips: Math.min(system[currency], PIPS),
      range: RANGES.points,
      empty: system[currency] <= 0,
      buy: price && {
        label: t(price === 1 ? "ledger.buyOne" : "ledger.buy", { price }),
        dear: system.storyPoints < price,
      },
    };
  });
}

/** Follows a button's step, or a typed number: "3" is the new total, and "+3" a change. */
export async function adjust(actor: Actor.Implementation, control: HTMLElement): Promise<unknown> {
  if (!isCharacter(actor)) return;
  const { currency, step } = control.dataset as { currency: Currency; step?: string };
  const field = control as HTMLInputElement;
  const number = step ? Number(step) : typedNumber(field);
  const isTotal = !step && /^\s*\p{Nd}/u.test(field.value);
  return inTurn(async () => {
    const change = isTotal ? number - actor.system[currency] : number;
    if (change)
      await award(actor, { [currency]: change }, { reason: game.user.isGM && change > 0 ? "award" : "adjust" });
  });
}

export function buy(actor: Actor.Implementation): Promise<void> {
  return inTurn(() => buyPortent(actor));
}
