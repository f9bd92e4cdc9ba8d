/** Keeps a control where it is on the screen while its card changes size around it. */

/** The classes that open a card's working, or a form, above the control that opens it. */
const OPENS_ABOVE = { working: "ff-working-above", form: "ff-form-above" };

/** The cards that have been held still since the pointer came to them. */
const held = new WeakSet<HTMLElement>();

function scrollerOf({ parentElement: parent }: Element): Element | null {
  if (!parent) return null;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** How many pixels of the card are scrolled out of sight. */
function hiddenPart(card: HTMLElement): number {
  const own = card.getBoundingClientRect();
  const frame = scrollerOf(card)?.getBoundingClientRect() ?? own;
  return Math.max(frame.top - own.top, 0) + Math.max(own.bottom - frame.bottom, 0);
}

/** Scrolls the control back to `top`, and returns how far from there it still is. */
function putBack(card: HTMLElement, control: Element, top: number): number {
  const drift = (): number => control.getBoundingClientRect().top - top;
  const scroll = (): void => scrollerOf(card)?.scrollBy({ top: drift(), behavior: "instant" });
  card.style.marginBottom = "";
  scroll();
  if (drift() < 1) return Math.abs(drift());
  // The log has no more to scroll, so the card keeps the room that it had.
  card.style.marginBottom = `${drift()}px`;
  scroll();
  return Math.abs(drift());
}

/** As a menu does, what has just been opened goes upward if there is no room for it below. */
function chooseSide(card: HTMLElement, side: string, settle: () => number): void {
  const faultWith = (above: boolean): number => {
    card.classList.toggle(side, above);
    return Math.round(settle()) + Math.round(hiddenPart(card));
  };
  const below = faultWith(false);
  if (below > 0 && faultWith(true) >= below) faultWith(false);
}

function openedBy(card: HTMLElement): Record<keyof typeof OPENS_ABOVE, unknown> {
  const sentences = card.querySelectorAll('[aria-expanded="true"]');
  return { working: sentences.length, form: card.querySelector(".ff-form.ff-opened") };
}

/** A window fits itself to its card, and the GM's tools are too many to open around their switch. */
export function canHoldStill(control: Element): boolean {
  return !control.closest(".ff-card-window, .ff-head");
}

/** Runs `change`, and returns whether the control is still there, and so was held. */
export function holdStill(card: HTMLElement, control: Element, change: () => void): boolean {
  const { top } = control.getBoundingClientRect();
  const before = openedBy(card);
  const settle = (): number => putBack(card, control, top);
  change();
  if (!control.checkVisibility()) return false;
  const after = openedBy(card);
  if (after.form && after.form !== before.form) chooseSide(card, OPENS_ABOVE.form, settle);
  else if (control.ariaExpanded === "true" && after.working !== before.working)
    chooseSide(card, OPENS_ABOVE.working, settle);
  else settle();
  if (card.matches(":hover")) held.add(card);
  return true;
}

/** Once the pointer leaves a card, it gives back its spare room and brings what has grown into sight. */
export function letGoOnLeaving(card: HTMLElement): void {
  card.addEventListener("pointerleave", () => {
    card.style.marginBottom = "";
    if (held.delete(card)) card.scrollIntoView({ block: "nearest", behavior: "instant" });
  });
  // Whoever scrolls away is not brought back.
  card.addEventListener("wheel", () => held.delete(card), { passive: true });
}
