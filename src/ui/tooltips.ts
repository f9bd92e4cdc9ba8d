/** Foundry shows a tooltip on hover. Ours also show on keyboard focus. */
export function showTooltipsOnFocus(): void {
  const tipped = ({ target }: Event): HTMLElement | null => {
    const element = target as HTMLElement;
    return element.matches?.(".fourfold [data-tooltip-text]") && element.dataset.tooltipText ? element : null;
  };
  document.addEventListener("focusin", (event) => {
    const element = tipped(event);
    if (element?.matches(":focus-visible, .ff-term")) game.tooltip.activate(element);
  });
  document.addEventListener("focusout", (event) => {
    if (tipped(event)) game.tooltip.deactivate();
  });
}
