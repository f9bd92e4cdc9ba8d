import Handlebars from "handlebars";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS, COMPILE_OPTIONS } from "../../shared/html.ts";

export const TEMPLATE_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

export function parseElements(html: string): HTMLElement[] {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return [...holder.children] as HTMLElement[];
}

/** One of the sandbox's own templates, which has a single root. The bundler compiles those that are plain text. */
export function view(source: string | TemplateSpecification): (context?: object) => HTMLElement {
  const template =
    typeof source === "string" ? Handlebars.compile(source, COMPILE_OPTIONS) : Handlebars.template(source);
  return (context = {}) => parseElements(template(context, TEMPLATE_OPTIONS))[0] as HTMLElement;
}

export function find(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Nothing matches ${selector}.`);
  return element;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Element).closest<HTMLElement>(selector);
}

export function escapeHTML(text: unknown): string {
  const entities: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#x27" };
  return String(text).replace(/[&<>"']/g, (character) => `&${entities[character]};`);
}

export function cleanHTML(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const { name, value } of Array.from(element.attributes)) {
      const allowed = ALLOWED_ATTRIBUTES.includes(name.replace(/-.+/, "-*"));
      if (!allowed || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}
