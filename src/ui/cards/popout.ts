import { fitWindow, showWindow } from "../windows.ts";

/** Opens a card in a window of its own, however far up the log it has gone. `from` is what was clicked. */
export async function showCard(message: ChatMessage.Implementation, from?: Element): Promise<void> {
  const { ChatPopout } = foundry.applications.sidebar.apps;
  const open = Object.values(message.apps).find((app) => app instanceof ChatPopout);
  await showWindow(open ?? new ChatPopout({ message }), from);
}

/** A card grows with each step, in a pop-out and in the sheet of an item that holds a record. */
export function watchCardWindows(): void {
  const fit = (app: Parameters<typeof fitWindow>[0], element: HTMLElement): void => {
    if (element.matches(".ff-card-window") || !element.querySelector(".ff-card")) return;
    element.classList.add("ff-card-window");
    fitWindow(app);
  };
  Hooks.on("renderChatPopout", fit);
  Hooks.on("renderItemSheetV2", fit);
}
