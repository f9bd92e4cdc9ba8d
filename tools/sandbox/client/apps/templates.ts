import Handlebars from "handlebars";
import { TEMPLATE_OPTIONS } from "../game/dom.ts";
import { track } from "../game/probe.ts";

type Template = Handlebars.TemplateDelegate;

async function fetchTemplate(path: string): Promise<Template> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  // As Foundry does, so that a partial does not indent the lines of a text in it.
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** A loaded template is also a partial, under its path or the name given. */
export async function getTemplate(path: string, name = path): Promise<Template> {
  if (!(name in Handlebars.partials)) Handlebars.registerPartial(name, await track(fetchTemplate(path)));
  return Handlebars.partials[name] as Template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const loads = Object.entries(paths).map(([name, path]) => getTemplate(path, Array.isArray(paths) ? path : name));
  return Promise.all(loads);
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  return (await getTemplate(path))(context, TEMPLATE_OPTIONS);
}
