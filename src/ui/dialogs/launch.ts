/** What a click, a key or a link starts. Each tells the user if it cannot be done. */
import { attempt, t } from "../../host/text.ts";
import { chatVisibility } from "../../host/visibility.ts";
import { attributesOf, effectOf, findAttribute, isCharacter, isItem, ratingOf } from "../../models/items.ts";
import { inUse, setting } from "../../models/settings.ts";
import { Problem } from "../../play/phrase.ts";
import { type AttributeProcedure, PROCEDURES, type ProcedureId } from "../../play/terms.ts";
import { requireAttribute, requireOwner } from "../../table/cast.ts";
import { requireInUse } from "../../table/post.ts";
import { request } from "../../table/request.ts";
import { roll } from "../../table/roll.ts";
import { assessDialog } from "./assess.ts";
import { prompt, type Spec } from "./dialog.ts";
import { gritDialog } from "./grit.ts";
import { opponentOf, oppositionFields } from "./opposition.ts";
import { type Preset, requestDialog, usualActors } from "./request.ts";
import { drawRoll } from "./roll.ts";
import { visibilityField } from "./visibility.ts";

export interface Launch {
  procedure: ProcedureId;
  actor: Actor.Implementation;
  /** Null is an NPC's fallback, or the attribute that the Effect names. */
  attribute: string | null;
  effect?: Item.Implementation;
  /** From a link or a command. */
  difficulty?: number | null;
  task?: string;
}

/** A click, or "typed" for a command that already says everything. */
export type Cause = Event | "typed" | undefined;

function source(cause: Cause): Element | null {
  const target = cause === "typed" ? null : (cause?.target as Element | null);
  return target?.closest?.("button, a") ?? target ?? null;
}

function skipsDialog(cause: Cause): boolean {
  return cause === "typed" || Boolean((cause as MouseEvent | undefined)?.shiftKey) !== setting("quickRoll");
}

/** The attribute's name as the sheet spells it. Only an NPC can roll one that it lacks. */
function attributeOf(procedure: AttributeProcedure, { actor, attribute, effect }: Launch): string | null {
  const first = attributesOf(actor, procedure)[0]?.name ?? null;
  const name = attribute ?? (isItem(effect, "effect") ? effect.system.attribute || first : null);
  if (name !== null) requireAttribute([actor], procedure, name);
  else if (isCharacter(actor))
    throw new Problem("dialogs.noAttribute", { name: actor.name, scale: t(`ratings.${procedure}`) });
  return findAttribute(actor, procedure, name)?.name ?? name;
}

function rollDialog(procedure: AttributeProcedure, launch: Launch): Spec<unknown> {
  const { actor, attribute, effect, difficulty } = launch;
  const mode = chatVisibility();
  return {
    key: [actor.uuid, attribute, effect?.id, difficulty],
    title: t(`procedures.${procedure}`),
    template: procedure,
    draw(form) {
      const opposition = oppositionFields(form, procedure, actor, attribute, difficulty);
      const against = opposition.opponent ?? (opposition.difficulty as number | null);
      const roller = { actor, attribute, effect, rating: ratingOf(actor, procedure, attribute) };
      let visibility = mode;
      const drawing = drawRoll(form, procedure, roller, opposition, (choices) =>
        roll({ procedure, actor, attribute, against, choices, visibility }),
      );
      if (!drawing.shared) visibility = visibilityField(form, mode);
      return drawing;
    },
  };
}

/** Opens the procedure's dialog, or with Shift rolls at once. The user's setting swaps the two. */
export function launchRoll(launch: Launch, cause?: Cause): Promise<unknown> {
  return attempt(() => {
    const { procedure, actor, effect, difficulty, task } = launch;
    requireInUse(procedure);
    requireOwner(actor);
    if (procedure === "grit") {
      if (!task || !skipsDialog(cause)) return prompt(gritDialog(actor, task), source(cause));
      return roll({
        procedure,
        actor,
        attribute: null,
        against: null,
        choices: { task },
        visibility: chatVisibility(),
      });
    }
    const attribute = attributeOf(procedure, launch);
    if (!skipsDialog(cause)) return prompt(rollDialog(procedure, { ...launch, attribute }), source(cause));
    const choices = isItem(effect, "effect") ? { effect: effectOf(effect) } : {};
    const against = difficulty ?? opponentOf(actor);
    return roll({ procedure, actor, attribute, against, choices, visibility: chatVisibility() });
  });
}

export function launchAssess(actor: Actor.Implementation, gear?: Item.Implementation, event?: Event): Promise<unknown> {
  return attempt(() => {
    requireInUse("lots");
    requireOwner(actor);
    return prompt(assessDialog(actor, gear), source(event));
  });
}

function asGM(action: () => Promise<unknown>): Promise<unknown> {
  return attempt(() => {
    if (!game.user.isGM) throw new Problem("dialogs.gmOnly");
    return action();
  });
}

/** Opens the request dialog. A preset that says what to roll is sent at once under the same rule as a roll. */
export function launchRequest(preset: Preset = {}, cause?: Cause): Promise<unknown> {
  return asGM(() => {
    const { procedure = PROCEDURES.find(inUse) ?? "lots", attribute = null, difficulty = null, title } = preset;
    requireInUse(procedure);
    if (!cause || !(attribute ?? title) || !skipsDialog(cause)) return prompt(requestDialog(preset), source(cause));
    const { actors = usualActors() } = preset;
    if (attribute && procedure !== "grit" && actors.length > 0) requireAttribute(actors, procedure, attribute);
    return request({ ...preset, procedure, actors, attribute, difficulty });
  });
}

export function askNoReason(actors = usualActors()): Promise<unknown> {
  return asGM(() => request({ procedure: "lots", actors, attribute: null, difficulty: null }));
}

export function castInSecret({ traceless = false } = {}): Promise<unknown> {
  return asGM(() =>
    roll({ procedure: "lots", actor: null, attribute: null, against: null, choices: {}, visibility: "gm", traceless }),
  );
}
