import type { Data } from "../../shared/objects.ts";
import { DOCKED, Panel } from "../apps/panel.ts";
import { BooleanField, DataField, NumberField } from "../data/fields.ts";
import { view } from "../game/dom.ts";
import { game, ui } from "../game/globals.ts";
import type { SettingConfig } from "../game/settings.ts";
import { changeUiConfig, FONT_SIZES, uiConfig } from "../game/ui-config.ts";

const settingsForm = view(`
<div class="settings-list standard-form">
  <p class="hint">{{system.title}} {{system.version}}, in a stand-in for Foundry {{generation}}.</p>
  <button type="button" data-action="theme"><i class="fa-solid fa-circle-half-stroke" inert></i>Switch theme</button>
  <label class="form-group">Font Size
    <input name="fontScale" type="range" min="1" max="{{fontSteps}}" value="{{fontScale}}"></label>
  {{#each menus}}
  <button type="button" data-action="menu" data-key="{{key}}"><i class="{{icon}}" inert></i>{{localize label}}</button>
  {{/each}}
  {{#each settings}}
  <div>
    <label class="form-group">{{localize name}}
      {{#if choices}}<select name="{{id}}">{{selectOptions choices selected=value localize=true}}</select>
      {{else}}<input name="{{id}}" type="{{type}}" value="{{value}}" {{checked value}}>{{/if}}
    </label>
    {{#if hint}}<p class="hint">{{localize hint}}</p>{{/if}}
  </div>
  {{/each}}
</div>`);

function rowFor(id: string, config: SettingConfig): Data {
  const field = config.type instanceof DataField ? config.type : undefined;
  const given = config.choices ?? field?.choices;
  const choices = Array.isArray(given) ? Object.fromEntries(given.map((choice) => [String(choice), choice])) : given;
  const isNumber = config.type === Number || field instanceof NumberField;
  const type = config.type === Boolean || field instanceof BooleanField ? "checkbox" : isNumber ? "number" : "text";
  const value = game.settings.get(config.namespace, config.key);
  return { id, type, choices, value, name: config.name ?? field?.label, hint: config.hint ?? field?.hint };
}

/** Each change is saved at once. */
export class SettingsPanel extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    ...DOCKED,
    id: "settings",
    tag: "section",
    classes: ["sidebar-tab"],
    actions: {
      theme(): unknown {
        const scheme = document.body.classList.contains("theme-dark") ? "light" : "dark";
        return changeUiConfig({ colorScheme: { applications: scheme, interface: scheme } });
      },
      menu(_event: Event, { dataset }: HTMLElement): unknown {
        const Menu = game.settings.menus.get(dataset.key ?? "")?.type;
        return Menu && new Menu().render({ force: true });
      },
    },
  };

  override _renderHTML(): HTMLElement {
    const { isGM } = game.user;
    const menus = [...game.settings.menus].filter(([, menu]) => isGM || !menu.restricted);
    const settings = [...game.settings.settings].filter(
      ([, { config, scope }]) => config && (isGM || scope !== "world"),
    );
    return settingsForm({
      system: game.system,
      generation: game.release.generation,
      fontScale: uiConfig().fontScale,
      fontSteps: FONT_SIZES.length,
      menus: menus.map(([key, menu]) => ({ ...menu, key })),
      settings: settings.map(([id, config]) => rowFor(id, config)),
    });
  }

  override async _onFirstRender(): Promise<void> {
    game.collections.get("Setting")?.apps.push(this);
    this.element.onchange = ({ target }) => this.#save(target as HTMLInputElement);
  }

  async #save({ name, type, checked, value }: HTMLInputElement): Promise<unknown> {
    if (name === "fontScale") return changeUiConfig({ fontScale: Number(value) });
    const { namespace, key, requiresReload } = game.settings.settings.get(name) as SettingConfig;
    await game.settings.set(namespace, key, type === "checkbox" ? checked : value);
    return requiresReload && ui.notifications.info("This setting takes effect when each page is reloaded.");
  }
}
