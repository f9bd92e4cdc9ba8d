import { Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { isNpc } from "../../models/items.ts";
import { pointsInUse } from "../../models/procedures.ts";
import type { State } from "../../models/states.ts";
import { characters, party } from "../../session/actors/actors.ts";
import { awardAll } from "../../session/actors/points.ts";
import { awaitedNames } from "../../session/screen/waiting.ts";
import { ConditionList, CONDITIONS_TEMPLATE } from "../conditions/list.ts";
import { launchRequest, launchRoll } from "../dialogs/launch.ts";
import { registerGMKey } from "../keys.ts";
import { actorActions, gmActions, slotsOf, uisInUse } from "../procedures.ts";
import { type ClickHandler, guardedActions } from "../sheets/actions.ts";
import { openCard } from "../sheets/actor-sheet.ts";
import { LiveApplication, redrawOn, templateOf } from "../sheets/live.ts";
import { adjust, pointsOf, statesOf, toggleState } from "../sheets/points.ts";
import { loadCardTemplates, templatePath } from "../templates.ts";
import { showSheet } from "../windows.ts";
import { writeUp } from "../write-up.ts";
import { attackWith } from "./attacks.ts";
import { runningCombat, startRounds, toggleActed, watchRounds } from "./rounds.ts";
import { combatantRow, npcRows, sceneTokens } from "./rows.ts";

type Character = Actor.OfType<"character">;

const REDRAWN_BY = [
  ...(["Actor", "Item", "ActiveEffect", "Token", "Combat"] as const).flatMap(
    (type) => [`create${type}`, `update${type}`, `delete${type}`] as const,
  ),
  "canvasReady",
  "renderCombatTracker",
  "targetToken",
  "fourfold.acted",
  "fourfold.settings",
  "fourfold.shown",
  "fourfold.waiting",
] satisfies Hooks.HookName[];

/** In pixels, with the party alone and with NPCs beside it. */
const WIDTHS = { alone: 620, beside: 960 };

function byName(): Character[] {
  return characters().toSorted((a, b) => a.name.localeCompare(b.name));
}

function tokenAt(element: HTMLElement): TokenDocument.Implementation {
  const token = game.scenes.current?.tokens.get(element.closest<HTMLElement>("[data-token-id]")?.dataset.tokenId ?? "");
  if (!token?.actor) throw new Problem("party.gone");
  return token;
}

/** The character or the NPC in whose row an element is. */
function memberAt(element: HTMLElement): Actor.Implementation {
  const id = element.closest<HTMLElement>("[data-actor-id]")?.dataset.actorId;
  return id ? game.actors.get(id, { strict: true }) : tokenAt(element).actor!;
}

/** As on the map: it becomes the only target, or with Shift one more. The only target is released. */
function toggleTarget({ object }: TokenDocument.Implementation, { shiftKey }: PointerEvent): void {
  const { targets } = game.user;
  if (object) object.setTarget(!targets.has(object) || (!shiftKey && targets.size > 1), { releaseOthers: !shiftKey });
}

function rollRating(button: HTMLElement, event: PointerEvent): Promise<unknown> {
  const { procedure = "", attribute = null } = button.dataset;
  return launchRoll({ procedure, actor: memberAt(button), attribute }, event);
}

/** One write, whatever the size of the party. */
async function restoreState(members: Character[], state: State): Promise<void> {
  const updates = members
    .filter(({ system }) => !system[state])
    .map(({ id }) => ({ _id: id, system: { [state]: true } }));
  if (updates.length) await Actor.implementation.updateDocuments(updates);
}

class PartyPanel extends LiveApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-party",
    classes: ["ff-party"],
    window: { title: "FOURFOLD.party.title", icon: "fa-solid fa-users" },
    actions: guardedActions<PartyPanel>({
      sheet: (_panel, target) => showSheet(memberAt(target), target),
      state: (_panel, target) => toggleState(memberAt(target), target),
      adjust: (_panel, target) => adjust(memberAt(target), target),
      ask: (_panel, target, event) => launchRequest({ actors: [memberAt(target)] }, event),
      condition: (panel, target) => panel.#conditions.act(memberAt(target), target),
      card: openCard,
      writeUp,
      request: (panel, _target, event) => launchRequest({ actors: panel.#chosen() }, event),
      award: (panel) => awardAll(panel.#chosen(), { storyPoints: 1 }),
      restore: (panel, target) => restoreState(panel.#chosen(), target.dataset.state as State),
      retire: (_panel, target) => memberAt(target).update({ system: { retired: true } }),
      recall: (_panel, target) => memberAt(target).update({ system: { retired: false } }),
      target: (_panel, target, event) => toggleTarget(tokenAt(target), event),
      attack: (_panel, target, event) => attackWith(tokenAt(target), target, event),
      roll: (_panel, target, event) => rollRating(target, event),
      defeat: (_panel, target) =>
        memberAt(target).toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true }),
      acted: (_panel, target) => toggleActed(memberAt(target)),
      startRounds,
      nextRound: () => runningCombat()?.nextRound(),
      endRounds: () => runningCombat()?.endCombat(),
    }),
  };

  static PARTS = {
    body: {
      template: templatePath("party"),
      templates: [
        templateOf("balance"),
        CONDITIONS_TEMPLATE,
        ...["member", "npc", "marks"].map((name) => templatePath(`party/${name}`)),
      ],
    },
  };

  /** The ticks that the GM has changed. */
  readonly #ticks = new Map<Actor.Implementation, boolean>();
  readonly #conditions: ConditionList = new ConditionList(this);
  #usualWidth = 0;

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
    const ticked = new Set(this.#ticked());
    const usesPoints = pointsInUse();
    const procedures = uisInUse();
    const usesStates = procedures.some((procedure) => procedure.usesStates);
    // Of a character's several tokens, one that the players can see comes last and is kept.
    const placed = sceneTokens().toSorted((a, b) => Number(b.hidden) - Number(a.hidden));
    const tokens = new Map(placed.map((token) => [token.actor, token]));
    const conditions = (actor: Actor.Implementation): object => ({
      conditions: this.#conditions.context(actor, { editable: true, compact: true }),
    });
    const member = (actor: Character): object => ({
      ...combatantRow(actor, tokens.get(actor)),
      ...conditions(actor),
      id: actor.id,
      name: actor.name,
      img: actor.img,
      ticked: ticked.has(actor),
      states: usesStates && statesOf(actor),
      points: usesPoints && pointsOf(actor),
      slots: slotsOf(procedures, "party-member", actor),
    });
    const everyone = byName();
    return {
      editable: true,
      usesPoints,
      usesStates,
      members: everyone.filter(({ system }) => !system.retired).map(member),
      retired: everyone.filter(({ system }) => system.retired),
      npcs: npcRows(conditions),
      round: runningCombat()?.round,
      bar: slotsOf(procedures, "party-bar"),
      awaited: awaitedNames(),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    redrawOn(this, REDRAWN_BY);
  }

  /** The width changes only when the first NPC comes or the last goes, so that the GM's own size stays otherwise. */
  protected override _configureRenderOptions(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._configureRenderOptions(options);
    const width = WIDTHS[sceneTokens().some(({ actor }) => isNpc(actor)) ? "beside" : "alone"];
    if (width !== this.#usualWidth) options.position = { ...options.position, width };
    this.#usualWidth = width;
  }

  #ticked(): Character[] {
    const usual = party();
    return byName().filter((actor) => !actor.system.retired && (this.#ticks.get(actor) ?? usual.includes(actor)));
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
  watchRounds();
  Hooks.on("renderActorDirectory", addButton);
  registerGMKey("party", "KeyP", { name: "FOURFOLD.party.key" }, () => (panel?.rendered ? panel.close() : openParty()));
}
