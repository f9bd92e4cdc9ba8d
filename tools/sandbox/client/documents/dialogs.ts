import type { Data } from "../../shared/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { view } from "../game/dom.ts";
import type { Operation } from "./backend.ts";
import type { Document } from "./document.ts";

const createForm = view(`
<div>
  <label class="form-group">Name <input type="text" name="name" value="{{name}}" autofocus></label>
  <label class="form-group">Type <select name="type">{{selectOptions types selected=type}}</select></label>
</div>`);

export async function askToCreate(
  Class: typeof Document,
  data: Data,
  operation: Operation,
  types: string[],
): Promise<unknown> {
  const labels = Object.fromEntries(types.map((type) => [type, Class.defaultName({ type })]));
  const label = `Create ${Class.documentName}`;
  const content = createForm({ ...data, types: labels });
  const answer = await DialogV2.input({ window: { title: label }, content, ok: { label } });
  if (!answer) return null;
  const { name, type } = answer as { name: string; type: string };
  return Class.create({ ...data, type, name: name.trim() || labels[type] }, { renderSheet: true, ...operation });
}

export function askToDelete(document: Document): Promise<unknown> {
  return DialogV2.confirm({
    window: { title: `Delete ${document.documentName}: ${document.name}` },
    content: `<p>This ${document.documentName} will be deleted for good.</p>`,
    yes: { callback: () => document.delete() },
  });
}
