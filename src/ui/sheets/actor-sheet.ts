import { Problem } from "../../engine/text/phrase.ts";
import { attempt, t } from "../../host/text.ts";
import { isCharacter, isItem } from "../../models/items.ts";
import { pointsInUse } from "../../models/procedures.ts";
import { holdsRecord } from "../../models/records.ts";
import { convert } from "../../session/points.ts";
import { waitingOn } from "../../session/waiting.ts";
import { showCard } from "../cards/popout.ts";
import { launchOf, launchRoll } from "../dialogs/launch.ts";
import { actorActions } from "../procedures.ts";
import { loadCardTemplates } from "../templates.ts";
import { checkUnique, choosePicture, proseOf, saveField } from "./edits.ts";
import { addItem, itemAt, moveItem, roveTile } from "./item-actions.ts";
import { gameSectionsOf, itemListsOf } from "./listings.ts";
import { type ClickHandler, guardedActions, LiveApplication, redrawOn, showSheet, templateOf } from "./live.ts";
import { adjust, ledgerOf, pointsOf, statesOf, toggleState } from "./points.ts";

const { ActorSheetV2 } = foundry.applications.sheets;

export function openCard(_app: unknown, { dataset }: HTMLElement): unknown {
  const message = game.messages.get(dataset.message ?? "");
  return message && showCard(message);
}

export class FourfoldActorSheet extends LiveApplication(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ff-sheet"],
    position: { width: 760, height: 660 },
    actions: guardedActions<FourfoldActorSheet>({
      show(sheet, { dataset }) {
        sheet.#pane = dataset.pane ?? "rolls";
        return sheet.render();
      },
      mode(sheet) {
        sheet.#editing = !sheet.#editing;
        return sheet.render();
      },
      picture: choosePicture,
      state: ({ actor }, target) => toggleState(actor, target),
      adjust: ({ actor }, target) => adjust(actor, target),
      convert: ({ actor }, { dataset }) => isCharacter(actor) && convert(actor, dataset.currency as "portents"),
      roll: ({ actor }, target, event) => {
        const procedure = target.dataset.procedure ?? "";
        return launchRoll({ procedure, actor, attribute: itemAt(actor, target)?.name ?? null }, event);
      },
      rollItem({ actor }, target, event) {
        const launch = launchOf(itemAt(actor, target));
        return launch && launchRoll(launch, event);
      },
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
      templates: ["identity", "states", "balance", "rail", "rolls", "tools", "kit"].map(templateOf),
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
    const handlers: Record<string, ClickHandler<FourfoldActorSheet>> = {};
    for (const [name, action] of actorActions())
      handlers[name] = ({ actor }, target, event) => action(actor, target, event);
    Object.assign(configuration.actions, guardedActions(handlers));
    // With no rail, or nothing but a portrait and a story, less room will do.
    if (!isCharacter(configuration.document) || configuration.document.limited)
      configuration.position = { width: 560, height: 620 };
    return configuration;
  }

  protected override async _prepareContext(
    options: foundry.applications.sheets.ActorSheetV2.RenderOptions & { isFirstRender: boolean },
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const { actor, isEditable } = this;
    await loadCardTemplates();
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
      if (holdsRecord(item))
        throw new Problem("sheet.recordDropped", { type: game.i18n.localize(`TYPES.Item.${item.type}`) });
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
        ...(pointsInUse() && { points: pointsOf(actor), ledger: ledgerOf(actor) }),
      },
      sections: pane === "rolls" && gameSectionsOf(actor),
      lists: pane === "kit" && itemListsOf(actor),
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
