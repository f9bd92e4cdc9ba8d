import Handlebars from "handlebars";
import { request } from "../game/connection.ts";
import { TEMPLATE_OPTIONS } from "../game/dom.ts";

type Template = Handlebars.TemplateDelegate;

/** As in Foundry, it comes over the socket. */
async function fetchTemplate(path: string): Promise<Template> {
  const code = await request("template", path, String);
  // oxlint-disable-next-line no-implied-eval -- Handlebars compiles every template to code.
  return Handlebars.template(new Function(`return ${code};`).call(null) as TemplateSpecification);
}

/** A loaded template is also a partial, under its path or the name given. */
export async function getTemplate(path: string, name = path): Promise<Template> {
  if (!(name in Handlebars.partials)) Handlebars.registerPartial(name, await fetchTemplate(path));
  return Handlebars.partials[name] as Template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const loads = Object.entries(paths).map(([name, path]) => getTemplate(path, Array.isArray(paths) ? path : name));
  return Promise.all(loads);
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  return (await getTemplate(path))(context, TEMPLATE_OPTIONS);
}
