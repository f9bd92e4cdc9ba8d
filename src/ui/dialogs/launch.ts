/** What a click, a key or a link starts. Each tells the user if it cannot be done. */
import { Problem } from "../../engine/text/phrase.ts";
import { attempt } from "../../host/text.ts";
import { chatVisibility } from "../../host/visibility.ts";
import { copyOfEffect, rollOfEffect } from "../../models/effects.ts";
import { isItem } from "../../models/items.ts";
import { inUse } from "../../models/procedures.ts";
import { SETTINGS } from "../../models/settings.ts";
import { requireOwner } from "../../session/actors/actors.ts";
import type { RollOrder } from "../../session/posting/orders.ts";
import { requireInUse } from "../../session/posting/post.ts";
import { requestableIds } from "../../session/procedures.ts";
import { request, usualActors } from "../../session/posting/request.ts";
import { type Cause, type Launch, procedureUis, type RequestPreset } from "../procedures.ts";
import { openDialog } from "./dialog.ts";
import { requestDialog } from "./request.ts";

/** The control that was used, if one was. */
function sourceOf(cause: Cause): Element | null {
  const target = cause === "typed" ? null : (cause?.target as Element | null);
  return target?.closest?.("button, a") ?? target ?? null;
}

function skipsDialog(cause: Cause): boolean {
  return cause === "typed" || Boolean((cause as MouseEvent | undefined)?.shiftKey) !== SETTINGS.quickRoll.value;
}

/** Opens the procedure's dialog, or with Shift rolls at once. The user's setting swaps the two. */
export function launchRoll(launch: Launch, cause?: Cause): Promise<unknown> {
  return attempt(() => {
    requireInUse(launch.procedure);
    requireOwner(launch.actor);
    return procedureUis.get(launch.procedure).start?.(launch, skipsDialog(cause), sourceOf(cause));
  });
}

/** What a launch rolls with no dialog. */
export function orderFor(launch: Launch): RollOrder {
  const { item, difficulty = null, choices, ...stated } = launch;
  const effect = isItem(item, "effect") && { effect: copyOfEffect(item) };
  return { ...stated, against: difficulty, choices: { ...choices, ...effect }, visibility: chatVisibility() };
}

/** Rolls an attribute, or an Effect. Null if the item is neither. */
export function launchOf(item: unknown): Launch | null {
  if (!(item instanceof Item) || !item.actor) return null;
  const { actor } = item;
  if (isItem(item, "attribute")) return { procedure: item.system.procedure, actor, attribute: item.name };
  return isItem(item, "effect") ? { ...rollOfEffect(item, actor), actor, item } : null;
}

export function attemptAsGM(action: () => Promise<unknown>): Promise<unknown> {
  return attempt(() => {
    if (!game.user.isGM) throw new Problem("dialogs.gmOnly");
    return action();
  });
}

/** Opens the request dialog. A preset that says what to roll is sent at once under the same rule as a roll. */
export function launchRequest(preset: RequestPreset = {}, cause?: Cause): Promise<unknown> {
  return attemptAsGM(() => {
    const offered = requestableIds();
    const { procedure = offered.find(inUse) ?? offered[0]!, attributes = [], difficulty = null, title } = preset;
    requireInUse(procedure);
    if (!cause || !(attributes[0] ?? title) || !skipsDialog(cause))
      return openDialog(requestDialog(preset), sourceOf(cause));
    return request({ actors: usualActors(), ...preset, procedure, attributes, difficulty });
  });
}
