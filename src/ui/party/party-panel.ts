import { t } from "../../host/text.ts";
import { inUse } from "../../models/settings.ts";
import { Problem } from "../../play/phrase.ts";
import { characters, party } from "../../table/cast.ts";
import { award } from "../../table/points.ts";
import { trialsOf } from "../../table/trials.ts";
import { awaitedNames } from "../../table/waiting.ts";
import { askNoReason, castInSecret, launchRequest } from "../dialogs/launch.ts";
import { openCard, resume } from "../sheets/actor-sheet.ts";
import { actions, Live, redrawOn, showSheet, templateOf } from "../sheets/live.ts";
import { adjust, pointsOf, statesOf, toggleState } from "../sheets/points.ts";

type Character = Actor.OfType<"character">;

function byName(): Character[] {
  return characters().toSorted((a, b) => a.name.localeCompare(b.name));
}

function actorAt(element: HTMLElement): Actor.Implementation {
  return game.actors.get(element.closest<HTMLElement>("[data-actor-id]")?.dataset.actorId ?? "", { strict: true });
}

class PartyPanel extends Live(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-party",
    classes: ["ff-party"],
    window: { title: "FOURFOLD.party.title", icon: "fa-solid fa-users" },
    position: { width: 700 },
    actions: actions<PartyPanel>({
      sheet: (_panel, target) => showSheet(actorAt(target)),
      state: (_panel, target) => toggleState(actorAt(target), target),
      adjust: (_panel, target) => adjust(actorAt(target), target),
      resume: (_panel, target) => resume(actorAt(target), target),
      ask: (_panel, target, event) => launchRequest({ actors: [actorAt(target)] }, event),
      card: openCard,
      request: (panel, _target, event) => launchRequest({ actors: panel.#chosen() }, event),
      noReason: (panel) => askNoReason(panel.#chosen()),
      secret: () => castInSecret(),
      traceless: () => castInSecret({ traceless: true }),
      award: (panel) => Promise.all(panel.#chosen().map((actor) => award(actor, { storyPoints: 1 }))),
    }),
  };

  static PARTS = {
    body: { template: "systems/fourfold/templates/party.hbs", templates: ["states", "balance"].map(templateOf) },
  };

  /** The ticks that the GM has changed. */
  readonly #ticks = new Map<Actor.Implementation, boolean>();

  async saveField(field: HTMLInputElement): Promise<unknown> {
    return field.dataset.currency ? adjust(actorAt(field), field) : this.#ticks.set(actorAt(field), field.checked);
  }

  protected override async _prepareContext(): Promise<object> {
    const ticked = this.#ticked();
    const lots = inUse("lots");
    const members = byName().map((actor) => ({
      actor,
      ticked: ticked.includes(actor),
      states: statesOf(actor),
      points: lots && pointsOf(actor, ["portents", "storyPoints"]),
      open: inUse("grit") && trialsOf(actor).filter(({ outcome }) => !outcome),
    }));
    return { editable: true, lots, members, awaited: awaitedNames() };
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
      "fourfold.settings",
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
  game.keybindings.register("fourfold", "party", {
    name: "FOURFOLD.party.key",
    editable: [{ key: "KeyP", modifiers: ["SHIFT"] }],
    restricted: true,
    onDown: () => {
      if (panel?.rendered) void panel.close();
      else openParty();
      return true;
    },
  });
}
