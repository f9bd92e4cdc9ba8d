import type { Data } from "../../shared/objects.ts";
import { ContextMenu, menuEntry } from "../apps/context-menu.ts";
import { DOCKED, Panel } from "../apps/panel.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { view } from "../game/dom.ts";
import { game } from "../game/globals.ts";
import { entryList } from "./directory.ts";

export class Compendium extends Panel {
  constructor(readonly pack: CompendiumCollection) {
    const options = { classes: ["directory"], window: { title: pack.title, resizable: true } };
    super({
      ...options,
      id: `compendium-${pack.metadata.name}`,
      position: { width: 320, height: 520, left: 16, top: 16 },
    });
  }

  override _renderHTML(): HTMLElement {
    return entryList({
      entries: this.pack.index.contents.sort((a, b) => String(a.name).localeCompare(String(b.name))),
    });
  }

  override async _onFirstRender(): Promise<void> {
    const world = game.collections.get(this.pack.documentName);
    const take = ({ dataset }: HTMLElement): unknown =>
      world?.importFromCompendium(this.pack, dataset.uuid?.slice(-16) ?? "");
    new ContextMenu(this.element, ".entry", [menuEntry("Import", "fa-solid fa-download", game.user.isGM, take)]);
  }
}

const packList = view(`
<ol class="directory-list plain">
  {{#each packs}}
  <li class="directory-item"><button type="button" class="plain entry-name" data-action="open" data-pack="{{collection}}">
    <i class="fa-solid fa-book-atlas fa-fw" inert></i>{{title}}</button></li>
  {{/each}}
</ol>`);

export class CompendiumDirectory extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    ...DOCKED,
    id: "compendium",
    tag: "section",
    classes: ["sidebar-tab", "directory"],
    actions: { open: (_event: Event, { dataset }: HTMLElement) => game.packs.get(dataset.pack)?.render(true) },
  };

  override _renderHTML(): HTMLElement {
    return packList({ packs: game.packs.filter(({ visible }) => visible) });
  }
}
