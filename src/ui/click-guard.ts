/** Held keys and double clicks count once, on cards, dialogs, sheets, links and the hotbar. */

/** In milliseconds. Someone who is counting their clicks is slower than this. */
const QUICK_DOUBLE_CLICK = 250;

const running = new WeakSet<Element>();
const lastClicks = new WeakMap<Element, { time: number; counted: boolean }>();

/** The second click of a double click would do a thing twice, or land on whatever the first has put there. */
export function isRepeat(event: Event): boolean {
  return (event as UIEvent).detail > 1 || (event as KeyboardEvent).repeat === true;
}

/** Whether the code that is running is a macro, started by a repeat. Macros need not pass their event on. */
export function isRepeatedMacro(): boolean {
  // oxlint-disable-next-line typescript/no-deprecated -- Nothing else tells what a macro was started by.
  const { event } = window;
  return !!event && isRepeat(event) && event.target instanceof Element && !!event.target.closest("#hotbar");
}

/** The key code of a key that an input method has taken. Safari gives only this, and no `isComposing`, for the last one. */
const COMPOSING = 229;

/**
 * A held Enter clicks the focused button, or submits the form, again and again, and those clicks look deliberate.
 * An Enter or Escape that ends the composing of a word, as in Japanese, is meant for that word alone.
 */
export function ignoreHeldKeys(root: HTMLElement): void {
  root.addEventListener(
    "keydown",
    (event) => {
      const target = event.target as HTMLElement;
      // oxlint-disable-next-line typescript/no-deprecated -- See COMPOSING.
      const composes = event.isComposing || event.keyCode === COMPOSING;
      // A rich-text editor follows the composing itself.
      if (composes && !target.isContentEditable) return event.stopPropagation();
      const breaksLine = target.isContentEditable || (target.matches("textarea") && event.shiftKey);
      if (event.key !== "Enter" || !event.repeat || breaksLine) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

/** A quick second click is held back, until a third shows that it was meant. */
function clicksMeant(control: Element, event: Event): number {
  const { detail, timeStamp } = event as UIEvent;
  const last = lastClicks.get(control);
  const doubled = detail === 2 && (!last || timeStamp - last.time < QUICK_DOUBLE_CLICK);
  lastClicks.set(control, { time: timeStamp, counted: !doubled });
  if (doubled) return 0;
  return detail === 3 && last?.counted === false ? 2 : 1;
}

/**
 * Runs what a control does, unless the event is a repeat or the control's last run is still under way.
 * On a control with `data-repeat` every click counts; with `data-repeat="paced"`, all but a quick double click's second.
 */
export async function runOnce(control: Element, event: Event, action: () => unknown): Promise<void> {
  const repeat = control.getAttribute("data-repeat");
  if (repeat !== null) {
    for (let left = repeat === "paced" ? clicksMeant(control, event) : 1; left > 0; left--) await action();
    return;
  }
  if (isRepeat(event) || running.has(control)) return;
  running.add(control);
  try {
    await action();
  } finally {
    running.delete(control);
  }
}

/** The second click of a double click on `from` would put its window over the one that has just opened, so that is raised again. */
export function keepInFront(from: Element | null | undefined, raise: () => void): void {
  from?.ownerDocument.addEventListener(
    "click",
    (event) => {
      if (isRepeat(event)) raise();
    },
    { capture: true, once: true },
  );
}
