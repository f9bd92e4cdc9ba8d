/** What the panel shows of each character and each NPC's token. */
import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { STATES } from "../../models/actor-models.ts";
import { iconOf } from "../../models/icons.ts";
import { attributesOf, isCharacter, isNpc, ratingOf } from "../../models/items.ts";
import { attributeGamesInUse } from "../../models/procedures.ts";
import { hasState, STATUS_WITHOUT } from "../../models/states.ts";
import { harmOf, isOut } from "../../models/wounds.ts";
import { byName } from "../../session/actors/names.ts";
import { harmTotal, listedEffects, type Mention, mentionsOf, otherTotals } from "../conditions/summary.ts";
import { statesInUse } from "../procedures.ts";
import { hasActed, runningCombat } from "./rounds.ts";

type AnyActor = Actor.Implementation;
type Placed = TokenDocument.Implementation;

export function sceneTokens(): Placed[] {
  return game.scenes.current?.tokens.contents ?? [];
}

/** In order of name, and those that the players cannot see last. */
export function npcTokens(): Placed[] {
  return byName(sceneTokens().filter(({ actor }) => isNpc(actor))).sort((a, b) => Number(a.hidden) - Number(b.hidden));
}

export function ratingsOf(actor: AnyActor): object[] {
  return attributeGamesInUse().flatMap((procedure) => {
    const rated = attributesOf(actor, procedure).map(({ name, system }) => ({ name, value: figure(system.rating) }));
    const fallback = isNpc(actor) && figure(ratingOf(actor, procedure, null));
    const game = t(`sheet.procedures.${procedure}`);
    return rated.length || fallback ? { procedure, game, icon: iconOf(procedure), rated, fallback } : [];
  });
}

/** "Tired", "Hungry". An NPC's are left out, since a ghoul always lacks a soul. */
function lackedStates(actor: AnyActor): Mention[] {
  const lacked = isCharacter(actor) && statesInUse() ? STATES.filter((state) => !hasState(actor, state)) : [];
  return lacked.map((state) => ({ words: t(`statuses.${STATUS_WITHOUT[state]}`), kind: "hinders" }));
}

/** What a character's folded row and an NPC's have in common. */
export function combatantRow(actor: AnyActor, token: Placed | undefined): object {
  const combat = runningCombat();
  const effects = listedEffects(actor).filter(({ statuses }) => !statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  const mentions = mentionsOf(effects, [...lackedStates(actor), { words: otherTotals(actor), kind: "total" }]);
  return {
    tokenId: token?.id,
    // A token has no object while the canvas is switched off.
    targetable: !!token?.object,
    targeted: [...game.user.targets].some((target) => target.actor === actor),
    acted: !!combat && hasActed(combat, actor),
    defeated: isOut(actor),
    harm: harmTotal(actor),
    hurt: harmOf(actor) > 0,
    mentions,
    allMentions: mentions.map(({ words }) => words).join(" · "),
  };
}
