import { type Data, mapValues } from "../../shared/objects.ts";
import { cleanHTML, escapeHTML, find, view } from "./dom.ts";
import { game } from "./globals.ts";
import { probe } from "./probe.ts";

interface NotifyOptions {
  permanent?: boolean;
  localize?: boolean;
  console?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
}

interface Notification {
  remove: () => void;
}

const LIFETIME_MS = 5000;
const LOGS = { info: "info", success: "info", warning: "warn", error: "error" } as const;
const notification = view(`<li class="notification {{type}}"><p>{{{html}}}</p></li>`);

/** A message is HTML: it is cleaned, not escaped. Only the values given as `format` are escaped. */
function toHTML(message: string, { format, localize, escape = true, clean = true }: NotifyOptions): string {
  if (format && escape) return game.i18n.format(message, mapValues(format, escapeHTML));
  if (localize && !format) return game.i18n.localize(message);
  const html = format ? game.i18n.format(message, format) : message;
  return clean ? cleanHTML(html) : html;
}

export class Notifications {
  notify(message: string | Error, type: keyof typeof LOGS = "info", options: NotifyOptions = {}): Notification {
    const element = notification({ type, html: toHTML(message instanceof Error ? message.message : message, options) });
    const remove = (): void => element.remove();
    find(document, "#notifications").append(element);
    if (!options.permanent) setTimeout(remove, LIFETIME_MS);
    probe.notifications.push({ type, text: element.textContent });
    if (options.console !== false) console[LOGS[type]](message instanceof Error ? message : element.textContent);
    return { remove };
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  clear(): void {
    find(document, "#notifications").replaceChildren();
  }
}
