/** Opens a card in a window of its own, however far up the log it has gone. */
export async function showCard(message: ChatMessage.Implementation): Promise<void> {
  const { ChatPopout } = foundry.applications.sidebar.apps;
  const open = Object.values(message.apps).find((app) => app instanceof ChatPopout);
  await (open ?? new ChatPopout({ message })).render({ force: true });
}
