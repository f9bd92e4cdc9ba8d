import { characterIn, opponentOf } from "../../../engine/record/conditions.ts";
import type { ConditionOffer } from "../../../engine/record/consequence.ts";
import { finalOutcome } from "../../../engine/record/context.ts";
import { deliveryOf, plainHit, raisedBy, type RolledEffect } from "../../../engine/record/effect.ts";
import { STAKES_SLOT } from "../../../engine/record/stakes.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { checkOf, checksOn, lotOf } from "./state.ts";
import type { LotsContext, Telling } from "./types.ts";

/** A success delivers the caster's Effect and a failure the opponent's. An attack that has none is a plain hit. */
function deliveredEffect(context: LotsContext, succeeded: boolean): RolledEffect | null {
  const { details, record, opponent } = context;
  const isOpponents = record.setup.asked && !!opponent;
  if (details.effect && isOpponents !== succeeded) return details.effect;
  return checkOf(context) === (succeeded ? "attack" : "defence") ? plainHit(details.harm) : null;
}

function attackOffer(context: LotsContext, telling: Telling, outcome: string | null): ConditionOffer[] {
  const succeeded = outcome === "success";
  const effect = (succeeded || outcome === "failure") && deliveredEffect(context, succeeded);
  if (!effect) return [];
  const id = `attack${telling.attempt}`;
  const key = `${id} ${telling.key}`;
  const [caster, opponent] = [characterIn(context.seat), opponentOf(context)];
  const [user, target] = succeeded ? [caster, opponent] : [opponent, caster];
  // On a card from before format 3, the GM names and applies a hit.
  if (!context.details.harm) {
    const name = phrase("conditionOffers.hit");
    return [{ id, key, name, naming: "optional", gmOnly: true, concerns: target, isKnown: ({ reason }) => reason }];
  }
  const raised = raisedBy(effect, Number(lotOf(telling) === (succeeded ? "crit" : "fumble")));
  const unseen = !!(succeeded ? context.seat : context.opponent)?.unseen;
  const slot = Math.min(telling.attempt, STAKES_SLOT - 1);
  return deliveryOf(raised, { id, key: `${key} ${outcome}`, slot, user, target, unseen });
}

export function lotsConditionOffers(context: LotsContext): ConditionOffer[] {
  const { state } = context;
  const attacks = checksOn(context).flatMap((one) =>
    one.state.telling ? attackOffer(one, one.state.telling, finalOutcome(one)) : [],
  );
  const results = state.written
    .filter(({ verdict }) => verdict?.accepted)
    .map(({ number, attempt, actor, name, words, key }): ConditionOffer => ({
      id: `result${number}`,
      key: `result${number} ${key}`,
      name: verbatim(words),
      minor: attempt !== state.telling?.attempt,
      isQuoted: true,
      concerns: [...(actor ? [{ uuid: actor, name }] : []), ...opponentOf(context)],
      isKnown: ({ dice }) => dice,
    }));
  return [...attacks, ...results];
}
