import { closest, view } from "../game/dom.ts";
import { game, isV14 } from "../game/globals.ts";

type Test = boolean | ((target: HTMLElement) => boolean);

interface V13Entry {
  name: string;
  icon: string;
  condition?: Test;
  callback: (target: HTMLElement) => unknown;
}

interface V14Entry {
  label: string;
  icon: string;
  visible?: Test;
  onClick: (event: Event, target: HTMLElement) => unknown;
}

export type MenuEntry = V13Entry | V14Entry;

const menu = view(`
<nav id="context-menu" popover><menu class="context-items">
  {{#each entries}}
  <li class="context-item" data-index="{{@index}}"><button type="button" class="plain">
    {{#if markup}}{{{icon}}}{{else}}<i class="{{icon}} fa-fw" inert></i>{{/if}}<span>{{localize label}}</span>
  </button></li>
  {{/each}}
</menu></nav>`);

/** An entry in the shape that this generation takes. */
export function menuEntry(
  label: string,
  icon: string,
  visible: Test,
  act: (target: HTMLElement) => unknown,
): MenuEntry {
  if (isV14()) return { label, icon, visible, onClick: (_event, target) => act(target) };
  return { name: label, icon, condition: visible, callback: act };
}

function read(entry: MenuEntry): V14Entry {
  const wrong = (isV14() ? ["name", "condition", "callback"] : ["label", "visible", "onClick"]).find(
    (key) => key in entry,
  );
  if (wrong) throw new Error(`A context menu entry has no "${wrong}" in Foundry ${game.release.generation}.`);
  if ("label" in entry) return entry;
  return { ...entry, label: entry.name, visible: entry.condition, onClick: (_event, target) => entry.callback(target) };
}

export class ContextMenu {
  static implementation = ContextMenu;

  constructor(container: HTMLElement, selector: string, entries: MenuEntry[], { eventName = "contextmenu" } = {}) {
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (target) open(event as MouseEvent, target, entries);
    });
  }
}

function open(event: MouseEvent, target: HTMLElement, entries: MenuEntry[]): void {
  const shown = entries
    .map(read)
    .filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible));
  if (shown.length === 0) return;
  event.preventDefault();
  const page = target.ownerDocument;
  const element = menu({ entries: shown.map((entry) => ({ ...entry, markup: entry.icon.startsWith("<") })) });
  element.popover = "manual";
  page.getElementById(element.id)?.remove();
  page.body.append(element);
  element.showPopover();
  const { clientWidth, clientHeight } = page.documentElement;
  element.style.left = `${Math.min(event.clientX, clientWidth - element.offsetWidth)}px`;
  element.style.top = `${Math.min(event.clientY, clientHeight - element.offsetHeight)}px`;
  element.addEventListener("click", (click) =>
    shown[Number(closest(click, "li")?.dataset.index)]?.onClick(click, target),
  );
  setTimeout(() => page.addEventListener("click", () => element.remove(), { once: true }));
}
