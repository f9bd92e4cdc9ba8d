/** Keeps a control where it is on the screen while its card changes size around it. */

/** The classes that open a card's working, or a form, above the control that opens it. */
const OPENS_ABOVE = { working: "ff-working-above", form: "ff-form-above" };

/** In pixels: a log that is scrolled this near to its end is following its new messages. */
const NEAR_THE_END = 16;

/** For each card that is being held under the pointer, what ends that. `reveal` brings what has grown into sight. */
const holds = new WeakMap<HTMLElement, (reveal: boolean) => void>();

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
  const isLast = !card.closest(".chat-message")?.nextElementSibling;
  if (Math.abs(drift()) < 1 || (drift() < 0 && !isLast)) return Math.abs(drift());
  // The log has no more to scroll, so the card keeps the room that it had. The last one may grow out of sight.
  card.style.marginBottom = `${drift()}px`;
  scroll();
  if (drift() <= -1) card.style.marginBottom = "";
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

/** Not in a window, which resizes to fit its card, nor for the GM's switch, which opens tools all over the card. */
export function canHoldStill(control: Element): boolean {
  return !control.closest(".ff-card-window, .ff-head");
}

/** Holding the last card takes the log off its end, so it is put back there afterwards, or when a message comes. */
function beginHold(card: HTMLElement): void {
  const log = scrollerOf(card);
  const row = card.closest(".chat-message");
  const follows =
    !!log && !row?.nextElementSibling && log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
  const arrivals = new MutationObserver(() => holds.get(card)?.(true));
  if (follows && row?.parentElement) arrivals.observe(row.parentElement, { childList: true });
  holds.set(card, (reveal) => {
    holds.delete(card);
    arrivals.disconnect();
    card.style.marginBottom = "";
    if (reveal && follows) log.scrollTo({ top: log.scrollHeight, behavior: "instant" });
    else if (reveal) card.scrollIntoView({ block: "nearest", behavior: "instant" });
  });
}

/** Runs `change`, and returns whether the control is still there, and so was held. */
export function holdStill(card: HTMLElement, control: Element, change: () => void): boolean {
  if (!holds.has(card)) beginHold(card);
  const { top } = control.getBoundingClientRect();
  const before = openedBy(card);
  const settle = (): number => putBack(card, control, top);
  change();
  if (!control.checkVisibility()) {
    holds.get(card)?.(card.matches(":hover"));
    return false;
  }
  const after = openedBy(card);
  if (after.form && after.form !== before.form) chooseSide(card, OPENS_ABOVE.form, settle);
  else if (control.ariaExpanded === "true" && after.working !== before.working)
    chooseSide(card, OPENS_ABOVE.working, settle);
  else settle();
  // A key or a finger leaves no pointer to keep it under.
  if (!card.matches(":hover")) holds.get(card)?.(true);
  return true;
}

export function letGoOnLeaving(card: HTMLElement): void {
  card.addEventListener("pointerleave", () => holds.get(card)?.(true));
  // Whoever scrolls away is not brought back.
  card.addEventListener("wheel", () => holds.get(card)?.(false), { passive: true });
}
