import { explain, t } from "../../host/text.ts";
import { findAttribute, isCharacter, ratingOf } from "../../models/items.ts";
import { inUse, setting } from "../../models/settings.ts";
import { concealmentsFor, defaultConcealment } from "../../play/concealment.ts";
import { figure, percent } from "../../play/phrase.ts";
import { type AttributeProcedure, AUDIENCES, PROCEDURES } from "../../play/terms.ts";
import { nameKey } from "../../play/typed.ts";
import { lots, pool, task } from "../../rules/index.ts";
import { knownName, party, requireAttribute, selectedActors } from "../../table/cast.ts";
import type { RequestOrder } from "../../table/orders.ts";
import { draftRequest, request } from "../../table/request.ts";
import { handOf } from "../../table/terms.ts";
import { previewHTML } from "../cards/preview.ts";
import type { Spec } from "./dialog.ts";
import { type Form, type Options, worded } from "./form.ts";
import { attributeNames, difficultyField } from "./opposition.ts";

export type Preset = Partial<RequestOrder>;

/** The chance of success, before anything that the player may add. */
const CHANCES = {
  pool: (rank, opposition, actor, attribute) =>
    pool.odds({ rank, ...handOf({ actor, attribute }), sides: setting("reality"), opposition }).win,
  lots: (attribute, difficulty) => lots.odds({ attribute, difficulty }).success,
  task: (ability, level) => task.odds({ ability, level }).success,
} satisfies Record<
  AttributeProcedure,
  (rating: number, difficulty: number, actor: Actor.Implementation, attribute: string) => number
>;

/** Whom the GM asks when they name nobody: the selected characters, or else the whole party. */
export function usualActors(): Actor.Implementation[] {
  const selected = selectedActors().filter(isCharacter);
  return selected.length > 0 ? selected : party();
}

function outlook(actor: Actor.Implementation, { procedure, attribute, difficulty }: RequestOrder): string {
  if (procedure === "grit" || !attribute) return "";
  const rating = ratingOf(actor, procedure, attribute);
  const lacks = isCharacter(actor) && !findAttribute(actor, procedure, attribute);
  const rated = lacks ? t("dialogs.request.lacks") : `${t(`ratings.${procedure}`)} ${figure(rating)}`;
  return difficulty === null
    ? rated
    : `${rated} · ${percent(CHANCES[procedure](rating, difficulty, actor, attribute))}`;
}

function checkFields(
  form: Form,
  procedure: AttributeProcedure,
  actors: Actor.Implementation[],
  { attribute: named, difficulty }: Preset,
): Pick<RequestOrder, "attribute" | "difficulty"> {
  const names = attributeNames(actors, procedure);
  const key = nameKey(named ?? "");
  // A name that nobody has stays in the list, so that the GM is told instead of being given another.
  if (named && !names.has(key)) names.set(key, named);
  const unstated: Options =
    defaultConcealment(procedure, false) === "reason" ? [["", t("dialogs.request.noReason")]] : [];
  const attribute =
    names.get(
      form.choice("attribute", "dialogs.attribute", [...names, ...unstated], named === undefined ? null : key),
    ) ?? null;
  if (attribute) form.read("attribute", () => requireAttribute(actors, procedure, attribute));
  return { attribute, difficulty: attribute ? difficultyField(form, procedure, difficulty) : null };
}

async function preview(order: RequestOrder): Promise<string> {
  try {
    return await previewHTML(draftRequest(order));
  } catch (problem) {
    return `<p class="ff-error">${foundry.utils.escapeHTML(explain(problem))}</p>`;
  }
}

export function requestDialog(preset: Preset): Spec<unknown> {
  const asked = preset.actors ?? usualActors();
  const selected = selectedActors();
  const listed = [...new Set([...party(), ...selected, ...asked])];
  const box = (actor: Actor.Implementation): string => `actor-${listed.indexOf(actor)}`;
  const only = (actors: Actor.Implementation[]): string =>
    JSON.stringify(Object.fromEntries(listed.map((actor) => [box(actor), actors.includes(actor) ? "on" : ""])));
  return {
    key: [{ ...preset, actors: asked.map(({ uuid }) => uuid) }],
    title: t("dialogs.request.title"),
    template: "request",
    width: 720,
    draw(form) {
      const procedures = worded("procedures", PROCEDURES.filter(inUse));
      const procedure = form.choice("procedure", "dialogs.request.procedure", procedures, preset.procedure);
      const own = procedure === preset.procedure ? preset : {};
      const actors = listed.filter((actor) => form.tick(box(actor), asked.includes(actor)));
      const endurance = procedure === "grit";
      const check = endurance ? { attribute: null, difficulty: null } : checkFields(form, procedure, listed, own);
      const levels = worded("conceal", concealmentsFor(procedure));
      const usual = own.conceal ?? defaultConcealment(procedure, check.attribute !== null);
      const order: RequestOrder = {
        procedure,
        actors,
        ...check,
        title: form.text("title", endurance ? "dialogs.grit.task" : "dialogs.request.heading", preset.title, endurance),
        kind: endurance ? form.text("kind", "dialogs.grit.kind", preset.kind) : undefined,
        conceal: form.choice("conceal", "dialogs.request.conceal", levels, usual),
        audience: form.choice(
          "audience",
          "dialogs.request.audience",
          worded("dialogs.request.audiences", AUDIENCES),
          preset.audience,
        ),
        note: form.text("note", "dialogs.request.note", preset.note),
      };
      return {
        view: {
          rows: listed.map((actor) => ({
            field: form.fields[box(actor)],
            name: knownName(actor),
            figure: outlook(actor, order),
          })),
          everyone: only(party()),
          selected: selected.length > 0 && only(selected),
          nobody: only([]),
          concealable: levels.length > 1,
        },
        preview: preview(order),
        buttons: [{ label: "dialogs.request.send", run: () => request(order) }],
      };
    },
  };
}
