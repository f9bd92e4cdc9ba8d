/** Runs in the page. What does not fit within a window or a card, and each word there that has a plain vowel. */
export function misfits(root: HTMLElement): { faults: string[]; english: string[] } {
  for (const details of root.querySelectorAll("details")) details.open = true;
  const faults: string[] = [];
  const texts = [root.querySelector(".window-title")?.textContent ?? ""];
  const frame = root.querySelector<HTMLElement>(".window-content") ?? root;
  const shown = [frame, ...frame.querySelectorAll<HTMLElement>(":not(prose-mirror *)")].filter((element) =>
    element.checkVisibility(),
  );
  const pen = document.createElement("canvas").getContext("2d")!;

  function forScreenReaders(element: HTMLElement | null): boolean {
    return (
      !!element && (getComputedStyle(element).clipPath === "inset(50%)" || forScreenReaders(element.parentElement))
    );
  }

  /** An open menu hangs below its button, and must lie within the window. */
  function holderOf(box: HTMLElement): HTMLElement | null {
    return box.matches(".ff-menu > div") ? frame : box.parentElement;
  }

  function checkWord(element: HTMLElement, range: Range): void {
    const word = range.toString();
    const lines = [...range.getClientRects()];
    if (lines.some(({ top }) => top >= lines[0]!.bottom - 4)) faults.push(`broken: ${word}`);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    let scrolls = false;
    for (let box: HTMLElement | null = element; box && frame.contains(box); box = holderOf(box)) {
      const { display, textOverflow, overflowY } = getComputedStyle(box);
      if (textOverflow === "ellipsis") return;
      if (display === "inline" || display === "contents") continue;
      scrolls ||= overflowY === "auto";
      const edge = box.getBoundingClientRect();
      const spills = left < edge.left - 1 || right > edge.right + 1;
      if (spills || (!scrolls && (middle < edge.top || middle > edge.bottom)))
        faults.push(`spills from ${box.localName}.${box.className}: ${word}`);
    }
  }

  /** Only something as long as the long name may end in an ellipsis. */
  function checkField(field: HTMLElement, words: string): void {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, textOverflow } = getComputedStyle(field);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = field.matches("select") ? 16 : 0;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    const excused = textOverflow === "ellipsis" && words.length >= 40;
    if (!excused && pen.measureText(words).width > room) faults.push(`cut off: ${words}`);
  }

  for (const element of shown) {
    const { overflowX, textOverflow } = getComputedStyle(element);
    const unseen = forScreenReaders(element);
    texts.push(
      ...["aria-label", "title", "placeholder", "data-tooltip"].map((name) => element.getAttribute(name) ?? ""),
    );
    if (element instanceof HTMLSelectElement) {
      texts.push(...[...element.options].map(({ text }) => text));
      checkField(element, element.selectedOptions[0]?.text ?? "");
    } else if (element instanceof HTMLInputElement) {
      if (element.type === "text") checkField(element, element.value || element.placeholder);
    } else if (!element.matches("textarea")) {
      const clips = overflowX !== "visible" && textOverflow !== "ellipsis" && !unseen;
      if (clips && element.scrollWidth > element.clientWidth + 1) faults.push(`scrolls sideways: ${element.className}`);
      for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
        texts.push(node.data);
        for (const { 0: word, index } of unseen ? [] : node.data.matchAll(/[\p{L}\d]+/gu)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          checkWord(element, range);
        }
      }
    }
  }
  return { faults: [...new Set(faults)], english: [...new Set(texts.join(" ").match(/\p{L}*[aeiou]\p{L}*/giu))] };
}
