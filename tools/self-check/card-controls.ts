import { find, opened, until } from "./probe.ts";

/** The card in a window of its own, once the chat log has drawn it too. */
export async function cardOf(message: ChatMessage.Stored): Promise<HTMLElement> {
  await find(ui.chat.element, `[data-message-id="${message.id}"] .ff-face`);
  return find(await opened(new foundry.applications.sidebar.apps.ChatPopout({ message })), ".ff-card");
}

/** `act` is a seat and a name, where seat −1 is the card as a whole. */
export async function press(card: HTMLElement, act: string): Promise<void> {
  (await find(card, `[data-act="${act}"]`)).click();
}

/** Presses a button and waits for its move to be stored and drawn. */
export async function play(card: HTMLElement, act: string): Promise<void> {
  const history = (): string | undefined => card.querySelector(".ff-history")?.innerHTML;
  const before = history();
  await press(card, act);
  await until(`${act} .ff-history`, () => history() !== before && !card.querySelector("[aria-busy]"));
}
