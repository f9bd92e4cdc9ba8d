import type { Data } from "../../shared/objects.ts";
import { DOCKED, Panel } from "../apps/panel.ts";
import { find, view } from "../game/dom.ts";
import { ui } from "../game/globals.ts";

const TABS = [
  { id: "chat", label: "Chat", icon: "fa-comments" },
  { id: "actors", label: "Actors", icon: "fa-user" },
  { id: "items", label: "Items", icon: "fa-suitcase" },
  { id: "journal", label: "Journal", icon: "fa-book-open" },
  { id: "compendium", label: "Compendium Packs", icon: "fa-book-atlas" },
  { id: "settings", label: "Settings", icon: "fa-gears" },
];

const sidebar = view(`
<div class="sidebar-body">
  <nav id="sidebar-tabs" class="tabs" aria-label="Sidebar">
    {{#each tabs}}
    <button type="button" class="plain icon fa-solid {{icon}}" data-action="tab" data-group="primary" data-tab="{{id}}"
      aria-label="{{label}}" title="{{label}}"></button>
    {{/each}}
  </nav>
  {{#each tabs}}<div class="tab" data-group="primary" data-tab="{{id}}"><section id="{{id}}"></section></div>{{/each}}
</div>`);

export class Sidebar extends Panel {
  static override DEFAULT_OPTIONS: Data = { ...DOCKED, id: "sidebar", tag: "aside" };

  readonly expanded = true;

  override _renderHTML(): HTMLElement {
    return sidebar({ tabs: TABS });
  }

  override async _onFirstRender(): Promise<void> {
    super.changeTab("chat", "primary");
  }

  /** Clicks on the tabs of an application inside the sidebar are not the sidebar's. */
  override changeTab(tab: string, group: string): void {
    if (!TABS.some(({ id }) => id === tab)) return;
    super.changeTab(tab, group);
    if (tab !== "chat") return;
    this.showPip(false);
    void ui.chat.scrollBottom();
  }

  /** The sandbox's own: the dot that marks unread chat. */
  showPip(shown: boolean): void {
    find(this.element, "#sidebar-tabs [data-tab=chat]").classList.toggle("notification-pip", shown);
  }
}
