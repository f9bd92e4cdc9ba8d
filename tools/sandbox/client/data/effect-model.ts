import { ArrayField, SchemaField } from "./containers.ts";
import { DataField, NumberField, type Schema, StringField } from "./fields.ts";
import { type DataModel, TypeDataModel } from "./model.ts";

/** Generation 14 only. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = new SchemaField({
      key: new StringField({ required: true }),
      type: new StringField({ required: true, blank: false, initial: "add" }),
      value: new DataField({ required: true, nullable: true, initial: "" }),
      phase: new StringField({ required: true, blank: false, initial: "initial" }),
      priority: new NumberField(),
    });
    return { changes: new ArrayField(change) };
  }
}

export function verifyEffectModels(models: Record<string, typeof DataModel>): void {
  for (const [type, { schema }] of Object.entries(models)) {
    if (!schema.has("changes")) throw new Error(`The ActiveEffect model "${type}" must keep changes in Foundry 14.`);
  }
}
