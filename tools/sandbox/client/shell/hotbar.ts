import type { Data } from "../../shared/objects.ts";
import { ContextMenu, menuEntry } from "../apps/context-menu.ts";
import { DOCKED, Panel } from "../apps/panel.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { Document } from "../documents/document.ts";
import type { Macro } from "../documents/journal.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest, view } from "../game/dom.ts";
import { game } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import { track } from "../game/probe.ts";

const bar = view(`
<menu id="action-bar">
  {{#each slots}}
  <li class="slot {{ifThen macro "full" "open"}}" data-slot="{{slot}}">
    {{#if macro}}
    <button type="button" class="plain" data-action="execute" aria-label="{{macro.name}}" title="{{macro.name}}">
      <img src="{{macro.img}}" alt=""></button>
    {{/if}}
  </li>
  {{/each}}
</menu>`);

function slotOf(element: HTMLElement | null): string {
  return element?.closest<HTMLElement>("[data-slot]")?.dataset.slot ?? "";
}

function macroIn(slot: string): Macro | undefined {
  return game.macros.get(game.user.hotbar[slot]);
}

function macroData(dropped: Document): Data {
  if (dropped.documentName === "Macro") return { ...game.macros.fromCompendium(dropped), author: game.userId };
  const command = `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`;
  return { name: `Display ${dropped.name}`, type: "script", img: dropped._source.img, command };
}

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    ...DOCKED,
    id: "hotbar",
    actions: { execute: (_event: Event, target: HTMLElement) => macroIn(slotOf(target))?.execute() },
  };

  readonly locked = false;

  override _renderHTML(): HTMLElement {
    const slots = Array.from({ length: 10 }, (_, index) => String(index + 1));
    return bar({ slots: slots.map((slot) => ({ slot, macro: macroIn(slot) })) });
  }

  override async _onFirstRender(): Promise<void> {
    const clear = (target: HTMLElement): unknown => game.user.assignHotbarMacro(null, slotOf(target));
    new ContextMenu(this.element, ".slot.full", [menuEntry("Remove", "fa-solid fa-xmark", true, clear)]);
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => track(this.#onDrop(event));
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const [data, slot] = [TextEditor.getDragEventData(event), slotOf(closest(event, ".slot"))];
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await fromUuid(data.uuid as string | undefined);
    if (!dropped) return;
    const macro = game.macros.get(dropped.id) ?? (await game.macros.documentClass.create(macroData(dropped)));
    await game.user.assignHotbarMacro(macro as Macro, slot);
  }
}
