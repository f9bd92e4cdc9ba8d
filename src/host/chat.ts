/** Foundry's notification card or pip, on this screen. It is in 13 too, though not in its typings. */
export function notifyOf(message: ChatMessage.Implementation): void {
  const log = ui.chat as unknown as { notify(message: object, options: object): void };
  log.notify(message, { newMessage: true });
}

/** Whether the chat log is on this screen, in the sidebar or popped out. */
export function isLogOpen(): boolean {
  return (ui.sidebar.expanded && ui.chat.active) || !!ui.chat.popout?.rendered;
}

/** Whether the log follows its new messages, as it does until the user scrolls back. */
export function isLogAtEnd(): boolean {
  return !!(ui.chat as { isAtBottom?: boolean } | undefined)?.isAtBottom;
}
