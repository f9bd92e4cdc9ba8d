/** `game.tooltip`: one tooltip, shown on hover over an element with `data-tooltip-text`, or when asked for. */
export class TooltipManager {
  #tooltip = Object.assign(document.createElement("aside"), { id: "tooltip", role: "tooltip", hidden: true });
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    document.body.append(this.#tooltip);
    document.addEventListener("pointerover", ({ target }) => {
      const element = (target as Element).closest<HTMLElement>("[data-tooltip-text]");
      this.deactivate();
      if (element?.dataset.tooltipText) this.#timer = setTimeout(() => this.activate(element), 500);
    });
  }

  activate(element: HTMLElement, { text = element.dataset.tooltipText ?? "" } = {}): void {
    const { left, top } = element.getBoundingClientRect();
    Object.assign(this.#tooltip, { textContent: text, hidden: false });
    this.#tooltip.style.left = `${Math.min(left, innerWidth - this.#tooltip.offsetWidth - 8)}px`;
    this.#tooltip.style.top = `${Math.max(top - this.#tooltip.offsetHeight - 4, 0)}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.#tooltip.hidden = true;
  }
}
