/** A button that has slid under a resting pointer was not aimed at, so it does not take the next click. */

/** In pixels. A hand that is at rest moves less. */
const TREMOR = 4;

/** What the pointer was over when it last moved. Null if anything may be clicked. */
let aim: { x: number; y: number; control: Element | null } | null = null;

/** The last click changed only what is shown, so another in the same place means to change it back or further. */
let isBrowsing = false;

/** The user has just made a move, and may well want the next one's button, which takes its place. */
let hasMoved = false;

function aimAt({ clientX: x, clientY: y, target }: MouseEvent): void {
  aim = { x, y, control: (target as Element).closest("[data-act]") };
}

export function watchAim(card: HTMLElement): void {
  card.addEventListener("pointermove", (event) => {
    if (isBrowsing && aim && Math.hypot(event.clientX - aim.x, event.clientY - aim.y) <= TREMOR) return;
    isBrowsing = hasMoved = false;
    aimAt(event);
  });
  card.addEventListener("wheel", () => (aim = null), { passive: true });
}

/** Notes a click, and says whether it was meant for this control. After one is refused, the next is taken. */
export function isAimedAt(control: HTMLElement, event: MouseEvent, makesMove: boolean): boolean {
  if (!event.detail || (event as PointerEvent).pointerType !== "mouse") return true;
  const isNextStep = hasMoved && !control.dataset.cost;
  const meant = !makesMove || !aim || aim.control === control || isNextStep;
  aimAt(event);
  isBrowsing = !makesMove;
  hasMoved = makesMove && meant;
  return meant;
}
