import { closest, view } from "../game/dom.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export const frameHeader = view(`
<header class="window-header">
  <i class="window-icon hidden" inert></i>
  <h1 class="window-title"></h1>
  <button type="button" class="header-control icon fa-solid fa-ellipsis-vertical" data-action="toggleControls"
    aria-label="Toggle Controls"></button>
  <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close"
    aria-label="Close Window"></button>
</header>`);

export const controlsMenu = view(`
<menu class="controls-dropdown">
  {{#each controls}}
  <li class="header-control" data-action="{{action}}">
    <button type="button" class="control"><i class="control-icon fa-fw {{icon}}" inert></i>
      <span class="control-label">{{localize label}}</span></button>
  </li>
  {{/each}}
</menu>`);

const SIDEBAR_WIDTH = 317;

/** Centres a window that has no place yet, clear of the chat log if it fits, and keeps it on the screen. */
export function place(element: HTMLElement, position: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const { style } = element;
  for (const side of ["width", "height"] as const) {
    style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const within = (wanted: number | undefined, room: number): number => Math.max(0, Math.min(wanted ?? room / 2, room));
  const spare = clientWidth - element.offsetWidth;
  const left = within(position.left ?? (spare - SIDEBAR_WIDTH) / 2, spare);
  const top = within(position.top, clientHeight - element.offsetHeight);
  Object.assign(style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}

/** Moves a window by its header, or resizes it by its handle. */
export function followPointer(start: PointerEvent, element: HTMLElement, move: (position: Position) => void): void {
  const handle = closest(start, "button") ? null : closest(start, ".window-header, .window-resize-handle");
  if (!handle) return;
  const { left, top, width, height } = element.getBoundingClientRect();
  handle.setPointerCapture(start.pointerId);
  handle.onlostpointercapture = () => (handle.onpointermove = null);
  handle.onpointermove = ({ clientX, clientY }) => {
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    move(handle.matches("header") ? { left: left + x, top: top + y } : { width: width + x, height: height + y });
  };
}
