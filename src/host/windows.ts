/** Render options that open an application in the browser window that holds an element. Only 14 has more than one. */
export function windowOf(element: Element | null | undefined): object {
  if (!element || element.ownerDocument === document) return {};
  const neighbour = [...foundry.applications.instances.values()].find((app) => app.element?.contains(element));
  const { windowId } = (neighbour?.window ?? {}) as { windowId?: string };
  return windowId ? { window: { detached: true, windowId } } : {};
}
