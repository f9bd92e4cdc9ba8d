import { attempt, t } from "../../host/text.ts";
import { isCharacter, isItem } from "../../models/items.ts";
import { inUse } from "../../models/settings.ts";
import { Problem } from "../../play/phrase.ts";
import type { ProcedureId } from "../../play/terms.ts";
import { convert } from "../../table/points.ts";
import { trialsOf } from "../../table/trials.ts";
import { waitingOn } from "../../table/waiting.ts";
import { showCard } from "../cards/popout.ts";
import { launchAssess, launchRoll } from "../dialogs/launch.ts";
import { checkUnique, choosePicture, proseOf, saveField } from "./edits.ts";
import { addItem, itemAt, moveItem, roveTile } from "./item-actions.ts";
import { effectsOf, listsOf, tilesOf } from "./listings.ts";
import { actions, Live, redrawOn, showSheet, templateOf } from "./live.ts";
import { adjust, ledgerOf, pointsOf, statesOf, toggleState } from "./points.ts";
import { resumeTrial } from "./trial-sheet.ts";

const { ActorSheetV2 } = foundry.applications.sheets;

export function openCard(_app: unknown, { dataset }: HTMLElement): unknown {
  const message = game.messages.get(dataset.message ?? "");
  return message && showCard(message);
}

export function resume(actor: Actor.Implementation, target: HTMLElement): unknown {
  const item = itemAt(actor, target);
  return isItem(item, "trial") && resumeTrial(item);
}

export class FourfoldActorSheet extends Live(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ff-sheet"],
    position: { width: 760, height: 660 },
    actions: actions<FourfoldActorSheet>({
      show: (sheet, { dataset }) => ((sheet.#pane = dataset.pane ?? "rolls"), sheet.render()),
      mode: (sheet) => ((sheet.#editing = !sheet.#editing), sheet.render()),
      picture: choosePicture,
      state: ({ actor }, target) => toggleState(actor, target),
      adjust: ({ actor }, target) => adjust(actor, target),
      convert: ({ actor }, { dataset }) => isCharacter(actor) && convert(actor, dataset.currency as "portents"),
      roll: ({ actor }, target, event) => {
        const procedure = target.dataset.procedure as ProcedureId;
        return launchRoll({ procedure, actor, attribute: itemAt(actor, target)?.name ?? null }, event);
      },
      rollEffect: ({ actor }, target, event) =>
        launchRoll({ procedure: "pool", actor, attribute: null, effect: itemAt(actor, target) }, event),
      assess: ({ actor }, target, event) => launchAssess(actor, itemAt(actor, target), event),
      resume: ({ actor }, target) => resume(actor, target),
      card: openCard,
      open: ({ actor }, target) => showSheet(itemAt(actor, target)),
      remove: ({ actor }, target) => itemAt(actor, target)?.deleteDialog(),
      add: (sheet, target) => sheet.#add(target),
      move: async (sheet, target) => {
        await moveItem(sheet.actor, target);
        await sheet.render();
        target.focus();
      },
    }),
  };

  static PARTS = {
    body: {
      template: templateOf("actor"),
      templates: ["identity", "states", "balance", "rail", "rolls", "tools", "kit", "trials"].map(templateOf),
    },
    prose: { template: templateOf("prose") },
  };

  #pane = "rolls";
  #editing = false;

  saveField(field: HTMLInputElement): Promise<unknown> {
    if (field.dataset.currency) return adjust(this.actor, field);
    return saveField(itemAt(this.actor, field) ?? this.actor, field, field.name.replace(/^items\.\w+\./, ""));
  }

  protected override _initializeApplicationOptions(
    options: object,
  ): foundry.applications.sheets.ActorSheetV2.Configuration {
    const configuration = super._initializeApplicationOptions(options);
    // With no rail, or nothing but a portrait and a story, less room will do.
    if (!isCharacter(configuration.document) || configuration.document.limited)
      configuration.position = { width: 560, height: 620 };
    return configuration;
  }

  protected override async _prepareContext(
    options: foundry.applications.sheets.ActorSheetV2.RenderOptions & { isFirstRender: boolean },
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const { actor, isEditable } = this;
    const character = isCharacter(actor);
    const story = character ? "biography" : game.user.isGM && "notes";
    const context = {
      ...(await super._prepareContext(options)),
      prose: story && (await proseOf(actor, story, isEditable)),
    };
    return Object.assign(context, actor.limited ? { limited: true, pane: "story" } : this.#details(story));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", roveTile);
    redrawOn(this, ["fourfold.settings", "fourfold.waiting"], this.actor.uuid);
  }

  protected override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation | null> {
    return attempt(() => {
      if (isItem(item, "trial")) throw new Problem("sheet.trialDropped");
      if (isItem(item, "attribute")) checkUnique(this.actor, item.system.procedure, item.name, item);
      return super._onDropItem(event, item);
    }).then((dropped) => dropped ?? null);
  }

  #details(story: string | false): object {
    const { actor, isEditable } = this;
    const pane = this.#pane;
    const panes = { rolls: "rolls", kit: "kit", ...(story && { story }) };
    return {
      pane,
      tabs: Object.entries(panes).map(([id, label]) => ({ id, label: t(`sheet.${label}`), current: id === pane })),
      editing: this.#editing && isEditable,
      // A sheet inside an unlocked compendium can be edited, but has no place at the table.
      playing: isEditable && !actor.pack,
      states: statesOf(actor),
      rail: isCharacter(actor) && {
        waiting: waitingOn(actor),
        ...(inUse("lots") && { points: pointsOf(actor), ledger: ledgerOf(actor) }),
      },
      groups: pane === "rolls" && tilesOf(actor),
      effects: pane === "rolls" && effectsOf(actor),
      lists: pane === "kit" && listsOf(actor),
      grit: inUse("grit"),
      trials: trialsOf(actor).toSorted((a, b) => Number(!b.outcome) - Number(!a.outcome)),
    };
  }

  /** An attribute is named on its tile; any other item needs its own sheet. */
  async #add(button: HTMLElement): Promise<unknown> {
    const item = await addItem(this.actor, button);
    if (!isItem(item, "attribute")) return showSheet(item);
    await this.render();
    const field = this.element.querySelector<HTMLInputElement>(`[name="items.${item.id}.name"]`);
    field?.focus();
    return field?.select();
  }
}
