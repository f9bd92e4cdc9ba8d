/** Foundry's notification card or pip, on this screen. It is in 13 too, though not in its typings. */
export function notifyOf(message: ChatMessage.Implementation): void {
  const log = ui.chat as unknown as { notify(message: object, options: object): void };
  log.notify(message, { newMessage: true });
}

/** Draws a message again wherever this user sees it. The typings for 13 leave the method out. */
export function redrawMessage(message: ChatMessage.Implementation): void {
  // Foundry would add one that the log has not drawn, however old or hidden, at its foot.
  if (!message.logged || !message.visible) return;
  void (ui.chat as unknown as { updateMessage(message: unknown): Promise<void> }).updateMessage(message);
}

/** Whether the chat log is on this screen, in the sidebar or popped out. */
export function isLogOpen(): boolean {
  return (ui.sidebar.expanded && ui.chat.active) || !!ui.chat.popout?.rendered;
}
