import { Problem } from "../../engine/text/phrase.ts";
import { attempt, t } from "../../host/text.ts";
import { currenciesInUse } from "../../models/procedures.ts";
import { isOut } from "../../models/wounds.ts";
import { characters, party } from "../../session/actors/actors.ts";
import { appearanceOf, byName } from "../../session/actors/names.ts";
import { awardAll } from "../../session/actors/points.ts";
import { awaitedNames } from "../../session/screen/waiting.ts";
import { dropCondition } from "../conditions/drop.ts";
import { ConditionList, CONDITIONS_TEMPLATE } from "../conditions/list.ts";
import { launchRequest, launchRoll } from "../dialogs/launch.ts";
import { registerGMKey } from "../keys.ts";
import { actorActions, gmActions, slotsOf, statesInUse, uisInUse } from "../procedures.ts";
import { type ClickHandler, guardedActions } from "../sheets/actions.ts";
import { openCard } from "../sheets/actor-sheet.ts";
import { awardDialog } from "../sheets/award.ts";
import { LiveApplication, pixels, redrawOn, templateOf } from "../sheets/live.ts";
import { adjust, pointsOf, statesOf, toggleState } from "../sheets/points.ts";
import { loadCardTemplates, templatePath } from "../templates.ts";
import { showSheet } from "../windows.ts";
import { writeUp } from "../write-up/write-up.ts";
import { attackButtons, attackWith } from "./attacks.ts";
import { endFight, rest, restoreState, watchEndings } from "./endings.ts";
import { closeMenusIn } from "./menus.ts";
import { hasActed, runningCombat, startRounds, toggleActed, watchRounds } from "./rounds.ts";
import { combatantRow, npcTokens, ratingsOf, sceneTokens } from "./rows.ts";
import { toggleTarget } from "./targets.ts";

type Character = Actor.OfType<"character">;

const REDRAWN_BY = [
  ...(["Actor", "Item", "ActiveEffect", "Combat"] as const).flatMap(
    (type) => [`create${type}`, `update${type}`, `delete${type}`] as const,
  ),
  "createToken",
  "deleteToken",
  "canvasReady",
  "targetToken",
  "fourfold.acted",
  "fourfold.settings",
  "fourfold.shown",
  "fourfold.waiting",
] satisfies Hooks.HookName[];

/** The fields of a token that its row depends on. Where it stands is not among them. */
const SHOWN_OF_A_TOKEN = [
  "name",
  "hidden",
  "texture.src",
  "disposition",
  "actorId",
  "actorLink",
  "delta",
  "flags.fourfold",
];

/** In rem: the panel's own width, and what it leaves on its right for Foundry's sidebar. */
const WIDTH = 22.5;
const SIDEBAR = 22.5;

function changesRow(_token: unknown, changed: unknown): boolean {
  return SHOWN_OF_A_TOKEN.some((path) => foundry.utils.hasProperty(changed as object, path));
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

function rollRating(button: HTMLElement, event: PointerEvent): Promise<unknown> {
  const { procedure = "", attribute = null } = button.dataset;
  return launchRoll({ procedure, actor: memberAt(button), attribute }, event);
}

class PartyPanel extends LiveApplication(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-party",
    classes: ["ff-party"],
    window: { title: "FOURFOLD.party.title", icon: "fa-solid fa-users" },
    actions: guardedActions<PartyPanel>({
      sheet: (_panel, target) => showSheet(memberAt(target), target),
      unfold: (panel, target) => panel.#unfold(target),
      state: (_panel, target) => toggleState(memberAt(target), target),
      adjust: (_panel, target) => adjust(memberAt(target), target),
      ask: (_panel, target, event) => launchRequest({ actors: [memberAt(target)] }, event),
      condition: (panel, target) => panel.#conditions.act(memberAt(target), target),
      card: openCard,
      writeUp,
      request: (panel, _target, event) => launchRequest({ actors: panel.#chosen() }, event),
      award: (panel) => awardAll(panel.#chosen(), { storyPoints: 1 }),
      awardMore: (panel, target) => awardDialog(panel.#chosen(), target),
      rest: (panel, target) => rest(panel.#chosen(), target),
      feed: (panel) => restoreState(panel.#chosen(), "fed"),
      retire: (_panel, target) => memberAt(target).update({ system: { retired: true } }),
      recall: (_panel, target) => memberAt(target).update({ system: { retired: false } }),
      target: (_panel, target) => toggleTarget(tokenAt(target)),
      attack: (_panel, target, event) => attackWith(tokenAt(target), target, event),
      roll: (_panel, target, event) => rollRating(target, event),
      defeat: (_panel, target) =>
        memberAt(target).toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true }),
      acted: (_panel, target) => toggleActed(memberAt(target)),
      startRounds,
      nextRound: () => runningCombat()?.nextRound(),
      endFight: (_panel, target) => endFight(target),
    }),
  };

  static PARTS = {
    body: {
      template: templatePath("party"),
      templates: [
        templateOf("balance"),
        CONDITIONS_TEMPLATE,
        ...["member", "npc", "head"].map((name) => templatePath(`party/${name}`)),
      ],
    },
  };

  /** The ticks that the GM has changed. */
  readonly #ticks = new Map<Actor.Implementation, boolean>();
  readonly #conditions: ConditionList = new ConditionList(this);
  /** The ids of the characters and tokens whose rows are open. */
  readonly #unfolded = new Set<string | null>();

  constructor() {
    const handlers: Record<string, ClickHandler<PartyPanel>> = {};
    for (const [name, action] of actorActions())
      handlers[name] = (_panel, target, event) => action(memberAt(target), target, event);
    for (const [name, action] of gmActions()) handlers[name] = (panel) => action.run(() => panel.#chosen());
    const position = { width: pixels(WIDTH), left: Math.max(0, innerWidth - pixels(WIDTH + SIDEBAR)), top: 8 };
    super({ actions: guardedActions(handlers), position });
  }

  async saveField(field: HTMLInputElement): Promise<unknown> {
    if (field.dataset.condition) return this.#conditions.save(memberAt(field), field);
    return field.dataset.currency ? adjust(memberAt(field), field) : this.#ticks.set(memberAt(field), field.checked);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadCardTemplates();
    const ticked = new Set(this.#ticked());
    const procedures = uisInUse();
    const usesStates = statesInUse();
    // Of a character's several tokens, one that the players can see comes last and is kept.
    const placed = sceneTokens().toSorted((a, b) => Number(b.hidden) - Number(a.hidden));
    const tokens = new Map(placed.map((token) => [token.actor, token]));
    const details = (actor: Actor.Implementation, id: string | null): object | false =>
      this.#unfolded.has(id) && {
        ratings: ratingsOf(actor),
        conditions: this.#conditions.context(actor, true),
      };
    const npc = (token: TokenDocument.Implementation): object => ({
      ...combatantRow(token.actor!, token),
      ...attackButtons(token),
      details: details(token.actor!, token.id),
      name: token.name,
      // A token that is a video has no picture.
      img: appearanceOf(token.actor!, token.name).img || token.actor!.img,
      hidden: token.hidden,
    });
    const member = (actor: Character): object => ({
      ...combatantRow(actor, tokens.get(actor)),
      details: details(actor, actor.id),
      id: actor.id,
      name: actor.name,
      img: actor.img,
      ticked: ticked.has(actor),
      states: usesStates && statesOf(actor),
      points: pointsOf(actor),
      slots: slotsOf(procedures, "party-member", actor),
    });
    const everyone = byName(characters());
    const npcs = npcTokens();
    const combat = runningCombat();
    const fighters = [...ticked, ...npcs.flatMap(({ actor, hidden }) => (hidden ? [] : actor!))];
    return {
      editable: true,
      usesPoints: currenciesInUse().length > 0,
      usesStates,
      members: everyone.filter(({ system }) => !system.retired).map(member),
      retired: everyone.filter(({ system }) => system.retired),
      npcs: npcs.map(npc),
      round: combat?.round,
      allActed: !!combat && fighters.every((actor) => isOut(actor) || hasActed(combat, actor)),
      bar: slotsOf(procedures, "party-bar"),
      awaited: awaitedNames(),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    redrawOn(this, REDRAWN_BY);
    redrawOn(this, ["updateToken"], changesRow);
    closeMenusIn(this.element);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const row = (event.target as Element).closest<HTMLElement>(".ff-combatant");
      event.preventDefault();
      if (row) void attempt(() => dropCondition(memberAt(row), event));
    });
  }

  #unfold(button: HTMLElement): Promise<unknown> {
    const { key = "" } = button.closest<HTMLElement>(".ff-combatant")!.dataset;
    if (!this.#unfolded.delete(key)) this.#unfolded.add(key);
    return this.render();
  }

  #ticked(): Character[] {
    const usual = party();
    return byName(characters()).filter(
      (actor) => !actor.system.retired && (this.#ticks.get(actor) ?? usual.includes(actor)),
    );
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
  watchEndings();
  Hooks.on("renderActorDirectory", addButton);
  registerGMKey("party", "KeyP", { name: "FOURFOLD.party.key" }, () => (panel?.rendered ? panel.close() : openParty()));
}
