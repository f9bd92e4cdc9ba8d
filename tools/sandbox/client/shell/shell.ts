import { instances } from "../apps/application.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest } from "../game/dom.ts";
import { ui } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import { track } from "../game/probe.ts";
import { Board } from "./board.ts";
import { ChatLog } from "./chat-log.ts";
import { CompendiumDirectory } from "./compendium.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { SettingsPanel } from "./settings-panel.ts";
import { Sidebar } from "./sidebar.ts";

async function followLink(event: Event): Promise<void> {
  const linked = await fromUuid(closest(event, "[data-link]")?.dataset.uuid);
  void linked?._onClickDocumentLink();
}

function dragLink(event: DragEvent): void {
  const uuid = closest(event, "[data-link]")?.dataset.uuid;
  if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
}

/** Escape leaves a field first, and then closes every window.  In a dialog it closes only that. */
function dismiss(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  const menu = document.getElementById("context-menu");
  if (menu) return menu.remove();
  const dialog = instances.get(closest(event, "dialog.dialog")?.id ?? "");
  if (dialog) return void dialog.close();
  const field = closest(event, "input, select, textarea, [contenteditable]");
  if (field) return field.blur();
  for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
}

function listenIn(host: Window): void {
  host.addEventListener("click", (event) => void track(followLink(event)));
  host.addEventListener("dragstart", dragLink);
  host.addEventListener("keydown", dismiss);
}

export async function renderShell(): Promise<void> {
  listenIn(window);
  Hooks.on("openDetachedWindow", (_id, opened) => listenIn(opened as Window));
  const panels = {
    sidebar: new Sidebar(),
    board: new Board(),
    hotbar: new Hotbar(),
    chat: new ChatLog(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new SettingsPanel(),
  };
  Object.assign(ui, panels);
  for (const panel of Object.values(panels)) await panel.render({ force: true });
}
