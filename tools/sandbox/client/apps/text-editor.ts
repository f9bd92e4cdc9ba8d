import type { Data } from "../../shared/objects.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { view } from "../game/dom.ts";
import { CONFIG } from "../game/globals.ts";

interface EnrichOptions {
  secrets?: boolean;
  relativeTo?: Document;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: EnrichOptions) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}

const contentLink = view(`<a class="content-link{{#unless uuid}} broken{{/unless}}" draggable="true" data-link
  data-uuid="{{uuid}}"><i class="fa-solid fa-{{ifThen uuid "link" "link-slash"}}" inert></i>{{label}}</a>`);

const DOCUMENT_LINKS: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/g,
  async enricher([, uuid, label], { relativeTo }) {
    const linked = await fromUuid(uuid, { relative: relativeTo });
    return contentLink({ uuid: linked?.uuid, label: label ?? linked?.name ?? uuid });
  },
};

function wrap(element: HTMLElement, { id, onRender }: Enricher): HTMLElement {
  if (!id || !onRender) return element;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

async function enrichText(root: HTMLElement, enricher: Enricher, options: EnrichOptions): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(enricher.pattern)].reverse()) {
      const element = await enricher.enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(wrap(element, enricher));
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return CONFIG.ux.TextEditor;
  }

  /** Returns a string, so an enricher's listeners are lost. Nothing is sanitised. */
  static async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const root = Object.assign(document.createElement("div"), { innerHTML: content ?? "" });
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [DOCUMENT_LINKS, ...CONFIG.TextEditor.enrichers]) await enrichText(root, enricher, options);
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
    } catch {
      return {};
    }
  }
}

export class EnrichedContent extends HTMLElement {
  /** Again whenever it is moved, as into a detached window. */
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
