function identity(node: Node): string {
  const { dataset, name } = node as Partial<HTMLInputElement>;
  return `${node.nodeName} ${dataset?.key ?? name ?? ""}`;
}

function morphElement(live: Element, next: Element): void {
  // Whether a disclosure is open is the reader's choice.
  if (live.matches("details")) next.toggleAttribute("open", live.hasAttribute("open"));
  for (const name of live.getAttributeNames()) if (!next.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of next.attributes) if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  // Read first: a select forgets its value once its options are moved.
  const { value, checked } = next as HTMLInputElement;
  morphChildren(live, next);
  if (!live.matches("input, select, textarea")) return;
  const field = live as HTMLInputElement;
  if (checked !== undefined) field.checked = checked;
  if (field.value !== value) field.value = value;
}

function morphChildren(live: Node, next: Node): void {
  const spare = Map.groupBy([...live.childNodes], identity);
  const pairs = [...next.childNodes].map((node) => [node, spare.get(identity(node))?.shift()] as const);
  for (const node of [...spare.values()].flat()) node.remove();
  let place = live.firstChild;
  for (const [node, kept] of pairs) {
    // Moving a node would cost it the focus, so whatever stands before it makes way instead.
    if (kept?.contains(kept.ownerDocument!.activeElement)) {
      while (kept !== place) {
        place = place!.nextSibling!;
        place.previousSibling!.remove();
      }
    }
    if (kept === place) place = place.nextSibling;
    else live.insertBefore(kept ?? node, place);
    if (!kept) continue;
    if (kept.nodeType === Node.ELEMENT_NODE) morphElement(kept as Element, node as Element);
    else if (kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  }
}

/**
 * Makes an element's content match `html` while keeping its nodes, and with them the focus, the caret, the scroll
 * position and a click in progress. Siblings are told apart by `data-key` or `name`; fields take the values in `html`.
 */
export function morph(element: Element, html: string): void {
  const template = element.ownerDocument.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}
