import { LIMITS } from "../../engine/limits.ts";
import { asModifiers } from "../../engine/record/modifier.ts";
import { AUDIENCES } from "../../engine/text/command.ts";
import { figure, percent, Problem } from "../../engine/text/phrase.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { explain, inform, t } from "../../host/text.ts";
import { currentNameOf, namesOfAttribute, worldAttributeNames } from "../../models/attribute-lists.ts";
import { conditionModifiers } from "../../models/conditions.ts";
import { findAttribute, isCharacter, ratingOf } from "../../models/items.ts";
import { hasAttributes, inUse } from "../../models/procedures.ts";
import { isPresent, party, selectedActors } from "../../session/actors/actors.ts";
import { knownName } from "../../session/actors/names.ts";
import type { RequestOrder } from "../../session/posting/orders.ts";
import { requestableIds, requestRulesOf } from "../../session/procedures.ts";
import { lastRequest, recentCircumstances } from "../../session/posting/recent.ts";
import { bestAttribute, draftRequest, offeredIn, request, usualActors } from "../../session/posting/request.ts";
import { asShownToPlayers } from "../../session/posting/unseen.ts";
import { previewHTML } from "../cards/preview.ts";
import { linkTextOf } from "../links/link-text.ts";
import { attributeUiOf, partialOf, procedureUis, type RequestPreset } from "../procedures.ts";
import type { DialogButton, DialogSpec } from "./dialog.ts";
import { DialogForm, type OptionList, optionsUnder } from "./form.ts";
import { attributeNames, difficultyField } from "./opposition.ts";
import { situationFields, stakesFields } from "./request-situation.ts";

function outlook(actor: Actor.Implementation, order: RequestOrder): string {
  const { procedure, difficulty, circumstances = [] } = order;
  const attribute = bestAttribute(actor, order);
  const given = circumstances.filter((one) => (one.actor ?? actor) === actor);
  const modifiers = [...asModifiers(given), ...conditionModifiers(actor)];
  if (!attribute) return "";
  const rating = ratingOf(actor, procedure, attribute);
  const lacks = isCharacter(actor) && !findAttribute(actor, procedure, attribute);
  const scale = offeredIn(order).length > 0 ? attribute : t(`ratings.${procedure}`);
  const rated = lacks ? t("dialogs.request.lacks") : `${scale} ${figure(rating)}`;
  return difficulty === null
    ? rated
    : `${rated} · ${percent(attributeUiOf(procedure).chance({ actor, attribute, rating }, difficulty, modifiers))}`;
}

/** The attributes that can be asked for, by key. What somebody can roll comes first, since the first is the default. */
function attributeOptions(procedure: string, actors: Actor.Implementation[], named: string[]): Map<string, string> {
  const canRoll = (name: string): boolean => actors.some((actor) => !!findAttribute(actor, procedure, name));
  const listed = worldAttributeNames(procedure).map((name): [string, string] => [nameKey(name), name]);
  const held = [...attributeNames(actors, procedure)].filter(([, name]) => !namesOfAttribute(procedure, name).length);
  const names = new Map([...listed, ...held].toSorted(([, a], [, b]) => Number(canRoll(b)) - Number(canRoll(a))));
  // A name that nobody has stays in the list, so that the GM is told instead of being given another.
  for (const name of named) if (!names.has(nameKey(name))) names.set(nameKey(name), name);
  return names;
}

/** Choosing an attribute opens a field for another that may be rolled instead. */
function attributeFields(
  form: DialogForm,
  procedure: string,
  actors: Actor.Implementation[],
  given?: string[],
): string[] {
  const initial = given?.map((name) => currentNameOf(procedure, name));
  const names = attributeOptions(procedure, actors, initial ?? []);
  const initialAt = (place: number): string | undefined => initial && nameKey(initial[place] ?? "");
  const unstated: OptionList = requestRulesOf(procedure).attributeOptional ? [["", t("dialogs.request.noReason")]] : [];
  const chosen: string[] = [];
  let name = names.get(form.choice("attribute", "dialogs.attribute", [...names, ...unstated], initialAt(0)));
  while (name) {
    chosen.push(name);
    if (chosen.length === LIMITS.choices) break;
    const options: OptionList = [["", t("choice.none")], ...[...names].filter(([, one]) => !chosen.includes(one))];
    name = names.get(form.choice(`or-${chosen.length}`, "choice.or", options, initialAt(chosen.length)));
  }
  return chosen;
}

async function preview(order: RequestOrder): Promise<string> {
  try {
    return await previewHTML(asShownToPlayers(draftRequest(order)));
  } catch (problem) {
    if (!(problem instanceof Problem)) console.error(problem);
    return `<p class="ff-error">${foundry.utils.escapeHTML(explain(problem))}</p>`;
  }
}

async function copyAsLink(order: RequestOrder): Promise<void> {
  const link = linkTextOf(order);
  await game.clipboard.copyPlainText(link);
  inform(t("situation.copied", { link }));
}

function repeatButtons(): DialogButton<unknown>[] {
  const last = lastRequest();
  if (!last || !inUse(last.procedure)) return [];
  const words = t("situation.repeat", { what: last.title || last.attributes[0] || t(`procedures.${last.procedure}`) });
  // Its card may be concealed or corrected while the dialog is open.
  const run = (): Promise<unknown> => request(lastRequest(last.card) ?? last);
  return [{ label: "situation.repeat", words, ignoresFields: true, run }];
}

export function requestDialog(preset: RequestPreset): DialogSpec<unknown> {
  const asked = preset.actors ?? usualActors();
  const stated = preset.circumstances ?? [];
  const selected = selectedActors();
  const listed = [...new Set([...party(), ...selected, ...asked, ...stated.flatMap(({ actor }) => actor ?? [])])];
  const recent = recentCircumstances();
  const repeat = repeatButtons();
  const box = (actor: Actor.Implementation): string => `actor-${listed.indexOf(actor)}`;
  const only = (actors: Actor.Implementation[]): string =>
    JSON.stringify(Object.fromEntries(listed.map((actor) => [box(actor), actors.includes(actor) ? "on" : ""])));
  return {
    key: [
      {
        ...preset,
        actors: asked.map(({ uuid }) => uuid),
        circumstances: stated.map((one) => ({ ...one, actor: one.actor?.uuid })),
      },
    ],
    title: t("dialogs.request.title"),
    partial: "fourfold.dialog.request",
    width: 720,
    draw(form) {
      const procedures = optionsUnder("procedures", requestableIds().filter(inUse));
      const procedure = form.choice("procedure", "dialogs.request.procedure", procedures, preset.procedure);
      const own = procedure === preset.procedure ? preset : {};
      const present = listed.filter(isPresent);
      const actors = present.filter((actor) => form.tick(box(actor), asked.includes(actor)));
      const rules = requestRulesOf(procedure);
      const { requestFields } = procedureUis.get(procedure);
      const rated = hasAttributes(procedure);
      const attributes = rated ? attributeFields(form, procedure, present, own.attributes) : [];
      const levels = optionsUnder(rated ? "conceal" : "stakes.conceal", rules.concealments);
      const usual = own.conceal ?? rules.defaultConcealment(attributes.length > 0);
      const situation = situationFields(form, listed, stated, recent);
      const order: RequestOrder = {
        circumstances: situation.circumstances,
        procedure,
        actors,
        attributes,
        difficulty: attributes.length > 0 ? difficultyField(form, procedure, own.difficulty) : null,
        ...(rated && { title: form.text("title", "dialogs.request.heading", preset.title) }),
        ...requestFields?.(form, preset),
        stakes: stakesFields(form, preset.stakes),
        conceal: form.choice("conceal", "dialogs.request.conceal", levels, usual),
        audience: form.choice(
          "audience",
          "dialogs.request.audience",
          optionsUnder("dialogs.request.audiences", AUDIENCES),
          preset.audience,
        ),
        note: form.text("note", "dialogs.request.note", preset.note),
      };
      return {
        view: {
          procedure,
          modifiers: situation.view,
          rows: present.map((actor) => ({
            field: form.fields[box(actor)],
            name: knownName(actor),
            figure: outlook(actor, order),
          })),
          everyone: only(party()),
          selected: selected.length > 0 && only(selected),
          nobody: only([]),
          ownFields: requestFields && partialOf(procedure, "request"),
          rated,
          alternatives: Object.values(form.fields).filter(({ name }) => name.startsWith("or-")),
          nobodyFails: rated && order.stakes && order.difficulty === null,
        },
        preview: preview(order),
        buttons: [
          { label: "dialogs.request.send", run: () => request(order) },
          { label: "situation.copy", keepsOpen: true, run: () => copyAsLink(order) },
          ...repeat,
        ],
      };
    },
  };
}
