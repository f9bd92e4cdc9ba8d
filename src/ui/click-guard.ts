const running = new WeakSet<Element>();

/** The second click of a double click would do a thing twice, or land on whatever the first has put there. */
export function isRepeat(event: Event): boolean {
  return (event as UIEvent).detail > 1 || (event as KeyboardEvent).repeat === true;
}

/** Runs what a control does, unless the event is a repeat or the control's last run is still under way. */
export async function runOnce(control: Element, event: Event, action: () => unknown): Promise<void> {
  if (isRepeat(event) || running.has(control)) return;
  running.add(control);
  try {
    await action();
  } finally {
    running.delete(control);
  }
}
