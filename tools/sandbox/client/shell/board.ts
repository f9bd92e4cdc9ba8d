import type { Data } from "../../shared/objects.ts";
import { ContextMenu, menuEntry } from "../apps/context-menu.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { DOCKED, Panel } from "../apps/panel.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { canSee, canvas, type Token } from "../documents/token.ts";
import { view } from "../game/dom.ts";
import { game } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import { iconsOf, TokenHUD } from "./token-hud.ts";

const REDRAWN_BY =
  `controlToken targetToken createToken updateToken deleteToken updateActor deleteActor updateScene deleteScene canvasReady
createItem deleteItem createActiveEffect updateActiveEffect deleteActiveEffect userConnected`.split(/\s/);

const board = view(`
<div class="board-body">
  <ul id="players" class="plain" aria-label="Users">
    {{#each users}}
    <li class="{{ifThen active "active" "away"}} {{#if isSelf}}self{{/if}}" style="--player-color: {{color}}">{{name}}</li>
    {{/each}}
  </ul>
  <h1>Tokens</h1>
  <p class="hint">There is no map. Select a token to act as it, and target one to roll against it.
    {{#if isGM}}Drop an actor here to add a token, and right-click one to hide or rename it.{{/if}}</p>
  {{#unless scene}}<p>There is no active scene.</p>{{/unless}}
  {{#if (and isGM scene)}}
  <label class="token-vision"><input type="checkbox" data-action="vision" {{checked tokenVision}}>Token Vision</label>
  <label class="token-vision"><input type="checkbox" data-action="light" {{checked isLit}}>Global Illumination</label>
  {{/if}}
  {{#unless canSee}}<p>You have no token that can see in this scene, so you see no others.</p>{{/unless}}
  <ul class="tokens plain">
    {{#each tokens}}
    <li class="token" data-token-id="{{id}}">
      <button type="button" class="plain token-name" data-action="control" aria-pressed="{{controlled}}"
        {{disabled (not isOwner)}}><img src="{{#if document.texture.src}}{{document.texture.src}}{{else}}{{actor.img}}{{/if}}" alt="">
        <span>{{name}}{{#unless document.actorLink}}<small>unlinked</small>{{/unless}}{{#if document.hidden}}<small>hidden</small>{{/if}}
        {{#each bars}}<small class="token-bar">{{attribute}} {{value}}/{{max}}</small>{{/each}}</span></button>
      {{#if isOwner}}
      <button type="button" class="plain icon fa-solid fa-heart-pulse" data-action="hud" aria-label="Statuses of {{name}}"
        title="Statuses and bars"></button>
      {{/if}}
      {{#if actor.visible}}
      <button type="button" class="plain icon fa-solid fa-id-card" data-action="sheet" aria-label="Open {{name}}"
        title="Open the sheet"></button>
      {{/if}}
      <button type="button" class="plain icon fa-solid fa-crosshairs" data-action="target" aria-pressed="{{isTargeted}}"
        aria-label="Target {{name}}" title="Target (T; Shift adds)"></button>
      {{#if icons}}<div class="token-effects">{{#each icons}}<img src="{{img}}" alt="{{name}}" title="{{name}}">{{/each}}</div>{{/if}}
    </li>
    {{/each}}
  </ul>
</div>`);

const nameForm = view(`
<div><label class="form-group">Name <input type="text" name="name" value="{{name}}" required autofocus></label></div>`);

function tokenOf(element: HTMLElement): Token {
  return canvas.tokens.get(element.closest<HTMLElement>(".token")?.dataset.tokenId ?? "") as Token;
}

function rowFor(token: Token): Data {
  const { id, name, actor, document, controlled, isOwner, isTargeted } = token;
  const bars = [document.getBarAttribute("bar1"), document.getBarAttribute("bar2")];
  // A plain number is never drawn as a bar.
  const drawn = isOwner ? bars.filter((bar) => bar?.type === "bar") : [];
  return { id, name, actor, document, controlled, isOwner, isTargeted, bars: drawn, icons: actor && iconsOf(actor) };
}

/** Core's T key, which targets the token under the pointer. */
export function targetHovered({ isShift }: { isShift?: boolean }): boolean {
  const row = document.querySelector<HTMLElement>("#board .token:hover");
  const token = row && tokenOf(row);
  token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
  return token !== null;
}

function toggleHidden(row: HTMLElement): unknown {
  const { document } = tokenOf(row);
  return document.update({ hidden: !document.hidden });
}

async function rename(row: HTMLElement): Promise<void> {
  const { document } = tokenOf(row);
  const content = nameForm({ name: document.name });
  const answer = await DialogV2.input({ window: { title: "Rename the token" }, content, ok: { label: "Rename" } });
  if (answer) await document.update(answer as Data);
}

/** Stands where the canvas would be. */
export class Board extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    ...DOCKED,
    id: "board",
    tag: "main",
    actions: {
      sheet: (_event: Event, target: HTMLElement) => tokenOf(target).actor?.sheet?.render({ force: true }),
      hud(this: Board, _event: Event, target: HTMLElement): unknown {
        return this.hud.bind(tokenOf(target));
      },
      vision: () => canvas.scene?.update({ tokenVision: !canvas.scene.tokenVision }),
      light: (_event: Event, { checked }: HTMLInputElement) =>
        canvas.scene?.update({ environment: { globalLight: { enabled: checked } } }),
      control({ shiftKey }: MouseEvent, target: HTMLElement): void {
        const token = tokenOf(target);
        if (token.controlled) token.release();
        else token.control({ releaseOthers: !shiftKey });
      },
      target({ shiftKey }: MouseEvent, target: HTMLElement): void {
        const token = tokenOf(target);
        token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
      },
    },
  };

  readonly hud = new TokenHUD();

  override _renderHTML(): HTMLElement {
    const tokens = canvas.tokens.placeables.filter(({ visible, actor }) => visible && actor).map(rowFor);
    const { scene } = canvas;
    const vision = {
      scene,
      tokenVision: scene?.tokenVision,
      isLit: scene?.environment.globalLight.enabled,
      canSee: canSee(),
    };
    return board({ tokens, users: game.users.contents, isGM: game.user.isGM, ...vision });
  }

  override async _onFirstRender(): Promise<void> {
    for (const hook of REDRAWN_BY) Hooks.on(hook, () => void Promise.all([this.render(), this.hud.render()]));
    if (!game.user.isGM) return;
    const remove = (row: HTMLElement): unknown => tokenOf(row).document.delete();
    new ContextMenu(this.element, ".token", [
      menuEntry("Hide or show", "fa-solid fa-user-secret", true, toggleHidden),
      menuEntry("Rename", "fa-solid fa-pen", true, rename),
      menuEntry("Delete", "fa-solid fa-trash", true, remove),
    ]);
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = async (event) => {
      const actor = game.actors.find(({ uuid }) => uuid === TextEditor.getDragEventData(event).uuid);
      const token = await actor?.getTokenDocument();
      return token && canvas.scene?.createEmbeddedDocuments("Token", [token.toObject()]);
    };
  }
}
