import { Hooks } from "../game/hooks.ts";
import { track } from "../game/probe.ts";
import type { Position } from "./frame.ts";

const windows = new Map<string, Promise<Window>>();

/** Styles are copied now and never again. Scripts keep running in the main window. */
async function openWindow(id: string, { width, height }: Position): Promise<Window> {
  const opened = open("", id, `popup,width=${Number(width) || 480},height=${Number(height) || 640}`);
  if (!opened) throw new Error("The browser blocked the window.");
  const page = opened.document;
  page.documentElement.lang = "en";
  page.documentElement.style.fontSize = document.documentElement.style.fontSize;
  page.title = document.title;
  page.head.append(Object.assign(page.createElement("base"), { href: location.href }));
  page.body.className = `${document.body.className} detached`;
  const copies = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((style) =>
    page.importNode(style, true),
  );
  const loads = copies.map((copy) => new Promise((resolve) => copy.addEventListener("load", resolve)));
  page.head.append(...copies);
  opened.addEventListener("pagehide", () => windows.delete(id));
  addEventListener("pagehide", () => opened.close());
  await Promise.all(loads);
  Hooks.callAll("openDetachedWindow", id, opened);
  return opened;
}

export function detachedWindow(id: string, position: Position): Promise<Window> {
  const opened = windows.get(id) ?? track(openWindow(id, position));
  windows.set(id, opened);
  return opened;
}

export function closeIfEmpty(page: Document): void {
  if (page !== document && !page.querySelector(".application")) page.defaultView?.close();
}
