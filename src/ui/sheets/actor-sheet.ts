import { Problem } from "../../engine/text/phrase.ts";
import { readText } from "../../engine/text/typed.ts";
import { attempt, t, warn } from "../../host/text.ts";
import { readyConditionIn } from "../../models/conditions.ts";
import { iconOf } from "../../models/icons.ts";
import { isCharacter, isItem } from "../../models/items.ts";
import { attributeGamesInUse, gameIds, inUse } from "../../models/procedures.ts";
import { appearanceOf } from "../../session/actors/names.ts";
import { giveStartingAttributes } from "../../session/actors/starting-attributes.ts";
import { waitingOn } from "../../session/screen/waiting.ts";
import { showCard } from "../cards/popout.ts";
import { hasChronicle } from "../chronicle/entries.ts";
import { ChroniclePane } from "../chronicle/pane.ts";
import { ConditionList, CONDITIONS_TEMPLATE } from "../conditions/list.ts";
import { launchOf, launchRoll } from "../dialogs/launch.ts";
import { Guide, GUIDE_TEMPLATES } from "../making/guide.ts";
import { wordsOf } from "../making/words.ts";
import { actorActions, statesInUse } from "../procedures.ts";
import { loadCardTemplates } from "../templates.ts";
import { showSheet } from "../windows.ts";
import { type ClickHandler, guardedActions } from "./actions.ts";
import { awardDialog } from "./award.ts";
import { addCopies, itemsInFolder, pointOut } from "./drops.ts";
import { choosePicture, saveField } from "./edits.ts";
import { addItem, itemAt, keepFieldsFromDragging, moveItem, removeItem, roveTile } from "./item-actions.ts";
import { gameSectionsOf, itemListsOf, listsPane, needsWholeSheet, paneOf, soleGame } from "./listings.ts";
import { LiveApplication, pixels, redrawOn, selectField, templateOf } from "./live.ts";
import { adjust, buy, pointsOf, statesOf, toggleState } from "./points.ts";
import { closeEditor, proseOf } from "./prose.ts";
import { takeRaiseOffer } from "./raise-offers.ts";

const { ActorSheetV2 } = foundry.applications.sheets;

export function openCard(_app: unknown, target: HTMLElement): unknown {
  const message = game.messages.get(target.dataset.message ?? "");
  return message && showCard(message, target);
}

/** A token's sheet goes by the token's name. */
async function renameToken(token: TokenDocument.Implementation, { value }: HTMLInputElement): Promise<unknown> {
  const name = readText(value);
  if (!name) throw new Problem("sheet.nameless");
  return token.update({ name });
}

/** An NPC has no rail. A Limited sheet is a portrait, and for a character a story. */
function remsOf(actor: Actor.Implementation): [width: number, height: number] {
  if (actor.limited) return isCharacter(actor) ? [26.25, 23.75] : [20, 19];
  return isCharacter(actor) ? [47.5, 41.25] : [35, attributeGamesInUse().length ? 41.25 : 35];
}

function sizeOf(actor: Actor.Implementation): { width: number; height: number } {
  const [width, height] = remsOf(actor);
  return { width: pixels(width), height: pixels(height) };
}

export class FourfoldActorSheet extends LiveApplication(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ff-sheet"],
    actions: guardedActions<FourfoldActorSheet>({
      show: (sheet, { dataset }) => sheet.#show(dataset.pane ?? "rolls"),
      mode(sheet) {
        sheet.#editing = !sheet.#editing;
        return sheet.#pane === "making" ? sheet.#show("rolls") : sheet.render();
      },
      picture: choosePicture,
      state: ({ actor }, target) => toggleState(actor, target),
      adjust: ({ actor }, target) => adjust(actor, target),
      convert: ({ actor }) => buy(actor),
      award: ({ actor }, target) => awardDialog([actor], target),
      raise: ({ actor }, target) => takeRaiseOffer(actor, target),
      startingAttributes: ({ actor }, { dataset }) => giveStartingAttributes(actor, dataset.procedure ?? ""),
      roll: ({ actor }, target, event) => {
        const procedure = target.dataset.procedure ?? "";
        return launchRoll({ procedure, actor, attribute: itemAt(actor, target)?.name ?? null }, event);
      },
      rollItem({ actor }, target, event) {
        const launch = launchOf(itemAt(actor, target));
        return launch && launchRoll(launch, event);
      },
      condition: (sheet, target) => sheet.#conditions.act(sheet.actor, target),
      chronicle: (sheet, target) => sheet.#chronicle.act(sheet.actor, target),
      guide: async (sheet, target) => {
        await sheet.#guide.act(target);
        if (target.dataset.does === "resume") await sheet.#show("making");
      },
      card: openCard,
      open: ({ actor }, target) => showSheet(itemAt(actor, target), target),
      remove: ({ actor }, target) => removeItem(actor, target),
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
      templates: [
        ...["identity", "states", "balance", "rail", "rolls", "raises", "tools", "kit", "chronicle"].map(templateOf),
        CONDITIONS_TEMPLATE,
        ...GUIDE_TEMPLATES,
        templateOf("primer"),
      ],
    },
    prose: { template: templateOf("prose") },
  };

  /** A tab that the sheet does not have gives way to the rolls. */
  #pane = "making";
  #editing = false;
  #limited: boolean;
  readonly #conditions: ConditionList = new ConditionList(this);
  readonly #chronicle: ChroniclePane = new ChroniclePane(this);
  readonly #guide: Guide = new Guide(this, this.actor);

  constructor(options: { document: Actor.Implementation }) {
    const handlers: Record<string, ClickHandler<FourfoldActorSheet>> = {};
    for (const [name, action] of actorActions())
      handlers[name] = ({ actor }, target, event) => action(actor, target, event);
    super({ actions: guardedActions(handlers), position: sizeOf(options.document), ...options });
    this.#limited = options.document.limited;
  }

  /** Foundry would give every token of one actor the same title. */
  override get title(): string {
    const { token, type } = this.actor;
    return token
      ? t("sheet.title", { kind: game.i18n.localize(`TYPES.Actor.${type}`), name: token.name })
      : super.title;
  }

  saveField(field: HTMLInputElement): Promise<unknown> {
    if (field.closest(".ff-guide")) this.#guide.markUsed();
    if (field.dataset.condition) return this.#conditions.save(this.actor, field);
    if (field.dataset.chronicle) return this.#chronicle.change(this.actor, field);
    if (field.name === "name" && this.actor.token) return renameToken(this.actor.token, field);
    if (field.dataset.currency) return adjust(this.actor, field);
    return saveField(itemAt(this.actor, field) ?? this.actor, field, field.name.replace(/^items\.\w+\./, ""));
  }

  protected override async _prepareContext(
    options: foundry.applications.sheets.ActorSheetV2.RenderOptions & { isFirstRender: boolean },
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const { actor, isEditable } = this;
    await loadCardTemplates();
    const story = isCharacter(actor) ? "biography" : game.user.isGM && "notes";
    const context = {
      ...(await super._prepareContext(options)),
      token: actor.token,
      // A video has no picture, and the portrait could give a disguise away.
      tokenPicture: actor.token && (appearanceOf(actor).img || iconOf(actor.type)),
      games: gameIds().filter(inUse),
      soleGame: soleGame(),
      prose: story && (await proseOf(actor, story, isEditable)),
    };
    return Object.assign(context, actor.limited ? { limited: true, pane: "story" } : await this.#details(story));
  }

  /** Foundry keeps an actor's sheet, and so its size, when its ownership changes. */
  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (this.#limited !== this.actor.limited) this.setPosition(sizeOf(this.actor));
    this.#limited = this.actor.limited;
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", roveTile);
    keepFieldsFromDragging(this.element);
    this.#chronicle.listen();
    redrawOn(this, ["updateUser"], () => this.#pane === "chronicle");
    redrawOn(this, ["fourfold.settings"]);
    redrawOn(this, ["fourfold.waiting"], (actors) => (actors as unknown[]).includes(this.actor.uuid));
    redrawOn(this, ["updateToken"], (token) => token === this.actor.token);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    void attempt(() => this.#guide.close());
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.actor?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    return (await attempt(() => this.#receive(event, [item])))?.[0] ?? null;
  }

  protected override async _onDropFolder(
    event: DragEvent,
    folder: Folder.Implementation,
  ): Promise<Folder.Implementation | null> {
    const added = await attempt(async () => this.#receive(event, await itemsInFolder(folder)));
    return added?.length ? folder : null;
  }

  /** Adds what was dropped and shows it, or says why it does not show. */
  async #receive({ target }: DragEvent, items: Item.Implementation[]): Promise<Item.Implementation[]> {
    const added = await addCopies(this.actor, items, itemAt(this.actor, target as Element));
    const unlisted = added.filter((item) => !paneOf(item)).map(({ name }) => name);
    if (unlisted.length) warn(t("sheet.unlisted", { names: unlisted.join(t("input.comma")) }));
    const panes = items.some(readyConditionIn) ? ["rolls"] : added.flatMap((item) => paneOf(item) ?? []);
    const isInSight = this.#pane === "making" || panes.includes(this.#pane);
    await this.#show(isInSight ? this.#pane : (panes[0] ?? this.#pane));
    if (this.rendered) pointOut(this.element, added);
    return added;
  }

  #show(pane: string): Promise<unknown> {
    if (pane !== this.#pane && this.rendered) closeEditor(this.element);
    this.#pane = pane;
    return this.render();
  }

  async #details(story: string | false): Promise<object> {
    const { actor, isEditable } = this;
    const editing = this.#editing && isEditable;
    const whole = editing || needsWholeSheet(actor);
    const making = isEditable && this.#guide.isNeeded;
    const lists = listsPane();
    const panes = new Set([making && "making", "rolls", lists, hasChronicle(actor) && "chronicle", story && "story"]);
    panes.delete(false);
    if (!panes.has(this.#pane)) this.#pane = "rolls";
    const pane = this.#pane;
    return {
      pane,
      tabs: [...panes].map((id) => ({ id, label: t(`sheet.${id === "story" ? story : id}`), current: id === pane })),
      editing,
      // A sheet inside an unlocked compendium can be edited, but has no place at the table.
      playing: isEditable && !actor.pack,
      states: statesInUse() && whole && statesOf(actor),
      rail: isCharacter(actor) && { waiting: waitingOn(actor), points: pointsOf(actor), awards: game.user.isGM },
      guide: pane === "making" && (await this.#guide.context()),
      mayResume: game.user.isGM && isCharacter(actor) && !making,
      words: isCharacter(actor) && wordsOf(actor),
      conditions: pane === "rolls" && this.#conditions.context(actor, isEditable),
      sections: pane === "rolls" && (await gameSectionsOf(actor, whole)),
      chronicle: pane === "chronicle" && this.#chronicle.context(actor, isEditable),
      lists: pane === lists && itemListsOf(actor),
    };
  }

  /** An attribute is named on its tile; any other item needs its own sheet. */
  async #add(button: HTMLElement): Promise<void> {
    const item = await addItem(this.actor, button);
    if (isItem(item, "attribute")) selectField(await this.render(), `[name="items.${item.id}.name"]`);
    else selectField(await showSheet(item, button), ".ff-name");
  }
}
