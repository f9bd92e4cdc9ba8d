import type { Data } from "../../shared/objects.ts";
import { Panel } from "../apps/panel.ts";
import { type ActiveEffect, SHOW_ICON } from "../documents/active-effect.ts";
import { type Actor, effectsOfStatus } from "../documents/actor.ts";
import type { Token } from "../documents/token.ts";
import { view } from "../game/dom.ts";
import { CONFIG, isV14 } from "../game/globals.ts";

const hud = view(`
<div class="standard-form">
  {{#each bars}}
  <label class="form-group">{{attribute}}
    <input type="text" name="{{attribute}}" data-type="{{type}}" value="{{value}}" {{disabled (not editable)}}></label>
  {{/each}}
  <div class="status-effects">
    {{#each statuses}}
    <button type="button" data-action="status" data-status-id="{{id}}" aria-pressed="{{active}}">
      <img src="{{img}}" alt="">{{localize name}}</button>
    {{/each}}
  </div>
</div>`);

/** The effects that are drawn on a token, for everyone who sees it. */
export function iconsOf(actor: Actor): ActiveEffect[] {
  const isShown = ({ showIcon, isTemporary }: ActiveEffect): boolean =>
    showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && isTemporary);
  return (isV14() ? actor.appliedEffects.filter(isShown) : actor.temporaryEffects).filter(({ img }) => img);
}

/** Toggles a token's statuses and edits its bars. */
export class TokenHUD extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    position: { width: 320 },
    actions: {
      status(this: TokenHUD, _event: Event, { dataset }: HTMLElement): unknown {
        return this.actor.toggleStatusEffect(dataset.statusId ?? "");
      },
    },
  };

  object: Token | undefined;

  get actor(): Actor {
    return this.object?.actor as Actor;
  }

  bind(token: Token): Promise<this> {
    this.object = token;
    return this.render({ force: true, window: { title: token.name } });
  }

  override _canRender(): boolean {
    const token = this.object?.document;
    const usable = Boolean(token?.isOwner && token.actor && token.parent?.getEmbeddedDocument("Token", token.id));
    if (!usable && this.rendered) void this.close();
    return usable;
  }

  override _renderHTML(): HTMLElement {
    const { actor } = this;
    const statuses = CONFIG.statusEffects
      .filter(({ hud: offered = true }) =>
        typeof offered === "boolean" ? offered : (offered.actorTypes?.includes(actor.type ?? "") ?? true),
      )
      .map((status) => ({ ...status, active: effectsOfStatus(actor, status.id).length > 0 }));
    const bars = (["bar1", "bar2"] as const).flatMap((name) => this.object?.document.getBarAttribute(name) ?? []);
    return hud({ statuses, bars });
  }

  override async _onFirstRender(): Promise<void> {
    this.element.onchange = ({ target }) => {
      const { name, value, dataset } = target as HTMLInputElement;
      return this.actor.modifyTokenAttribute(name, Number(value), /^[+-]/.test(value), dataset.type === "bar");
    };
  }
}
