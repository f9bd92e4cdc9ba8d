import { Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { pointsInUse } from "../../models/procedures.ts";
import { characters, party } from "../../session/actors.ts";
import { awardAll } from "../../session/points.ts";
import { awaitedNames } from "../../session/waiting.ts";
import { ConditionList, CONDITIONS_TEMPLATE } from "../conditions/list.ts";
import { launchRequest } from "../dialogs/launch.ts";
import { registerGMKey } from "../keys.ts";
import { actorActions, gmActions, slotsOf, uisInUse } from "../procedures.ts";
import { type ClickHandler, guardedActions } from "../sheets/actions.ts";
import { openCard } from "../sheets/actor-sheet.ts";
import { LiveApplication, redrawOn, templateOf } from "../sheets/live.ts";
import { adjust, pointsOf, statesOf, toggleState } from "../sheets/points.ts";
import { loadCardTemplates, templatePath } from "../templates.ts";
import { showSheet } from "../windows.ts";

type Character = Actor.OfType<"character">;

function byName(): Character[] {
  return characters().toSorted((a, b) => a.name.localeCompare(b.name));
}

function memberAt(element: HTMLElement): Actor.Implementation {
  return game.actors.get(element.closest<HTMLElement>("[data-actor-id]")?.dataset.actorId ?? "", { strict: true });
}

class PartyPanel extends LiveApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-party",
    classes: ["ff-party"],
    window: { title: "FOURFOLD.party.title", icon: "fa-solid fa-users" },
    position: { width: 700 },
    actions: guardedActions<PartyPanel>({
      sheet: (_panel, target) => showSheet(memberAt(target), target),
      state: (_panel, target) => toggleState(memberAt(target), target),
      adjust: (_panel, target) => adjust(memberAt(target), target),
      ask: (_panel, target, event) => launchRequest({ actors: [memberAt(target)] }, event),
      condition: (panel, target) => panel.#conditions.act(memberAt(target), target),
      card: openCard,
      request: (panel, _target, event) => launchRequest({ actors: panel.#chosen() }, event),
      award: (panel) => awardAll(panel.#chosen(), { storyPoints: 1 }),
    }),
  };

  static PARTS = {
    body: {
      template: templatePath("party"),
      templates: [...["states", "balance"].map(templateOf), CONDITIONS_TEMPLATE],
    },
  };

  /** The ticks that the GM has changed. */
  readonly #ticks = new Map<Actor.Implementation, boolean>();
  readonly #conditions: ConditionList = new ConditionList(this);

  constructor() {
    const handlers: Record<string, ClickHandler<PartyPanel>> = {};
    for (const [name, action] of actorActions())
      handlers[name] = (_panel, target, event) => action(memberAt(target), target, event);
    for (const [name, action] of gmActions()) handlers[name] = (panel) => action.run(() => panel.#chosen());
    super({ actions: guardedActions(handlers) });
  }

  async saveField(field: HTMLInputElement): Promise<unknown> {
    if (field.dataset.condition) return this.#conditions.save(memberAt(field), field);
    return field.dataset.currency ? adjust(memberAt(field), field) : this.#ticks.set(memberAt(field), field.checked);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadCardTemplates();
    const ticked = this.#ticked();
    const usesPoints = pointsInUse();
    const procedures = uisInUse();
    const members = byName().map((actor) => ({
      actor,
      ticked: ticked.includes(actor),
      states: statesOf(actor),
      conditions: this.#conditions.context(actor, { editable: true, compact: true }),
      points: usesPoints && pointsOf(actor, ["portents", "storyPoints"]),
      slots: slotsOf(procedures, "party-member", actor),
    }));
    return {
      editable: true,
      usesPoints,
      members,
      bar: slotsOf(procedures, "party-bar"),
      sections: slotsOf(procedures, "party-section"),
      awaited: awaitedNames(),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    redrawOn(this, [
      "createActor",
      "updateActor",
      "deleteActor",
      "createItem",
      "updateItem",
      "deleteItem",
      "createActiveEffect",
      "updateActiveEffect",
      "deleteActiveEffect",
      "fourfold.settings",
      "fourfold.shown",
      "fourfold.waiting",
    ]);
  }

  #ticked(): Character[] {
    const usual = party();
    return byName().filter((actor) => this.#ticks.get(actor) ?? usual.includes(actor));
  }

  #chosen(): Character[] {
    const ticked = this.#ticked();
    if (!ticked.length) throw new Problem("party.nobody");
    return ticked;
  }
}

let panel: PartyPanel | undefined;

function openParty(): void {
  panel ??= new PartyPanel();
  void panel.render({ force: true });
}

function addButton(_directory: unknown, element: HTMLElement): void {
  if (!game.user.isGM || element.querySelector(".ff-open-party")) return;
  const button = element.ownerDocument.createElement("button");
  button.type = "button";
  button.className = "ff-open-party";
  button.innerHTML = '<i class="fa-solid fa-users" aria-hidden="true"></i>';
  button.append(t("party.title"));
  button.addEventListener("click", openParty);
  element.querySelector(".header-actions")?.append(button);
}

export function registerPartyPanel(): void {
  Hooks.on("renderActorDirectory", addButton);
  registerGMKey("party", "KeyP", { name: "FOURFOLD.party.key" }, () => (panel?.rendered ? panel.close() : openParty()));
}
