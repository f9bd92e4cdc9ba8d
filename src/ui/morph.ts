import { Idiomorph } from "idiomorph";

const LENT_ID = "ff-morph";

/** Idiomorph tells elements apart by id. A card can be on the page several times, so it has ids only during a morph. */
function lendIds(parent: ParentNode, prefix: string, counts = new Map<string, number>()): void {
  for (const child of parent.children) {
    const key = child.getAttribute("data-key") ?? child.getAttribute("name");
    if (key === null) {
      lendIds(child, prefix, counts);
      continue;
    }
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    const id = `${prefix}/${encodeURIComponent(key)}/${count}`;
    child.id ||= id;
    lendIds(child, id);
  }
}

/** Leaves alone what no template sets: whether the reader has opened a disclosure, and `data-keyboard-focus`. */
function beforeAttributeUpdated(name: string, element: Element): boolean {
  return name === "open" ? !element.matches("details") : name !== "data-keyboard-focus";
}

/**
 * Makes an element's content match `html` while keeping its nodes, and with them the focus, the caret, the scroll
 * position and a click in progress. Siblings are told apart by `data-key` or `name`; fields take the values in `html`.
 */
export function morph(element: Element, html: string): void {
  const next = Object.assign(element.ownerDocument.createElement("template"), { innerHTML: html }).content;
  lendIds(element, LENT_ID);
  lendIds(next, LENT_ID);
  void Idiomorph.morph(element, [...next.childNodes], {
    morphStyle: "innerHTML",
    callbacks: { beforeAttributeUpdated },
  });
  for (const lent of element.querySelectorAll(`[id^="${LENT_ID}/"]`)) lent.removeAttribute("id");
}
