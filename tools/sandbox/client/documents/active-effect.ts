import { type Data, deepClone } from "../../shared/objects.ts";
import { ArrayField, SchemaField, SetField } from "../data/containers.ts";
import { BooleanField, DocumentUUIDField, FilePathField, HTMLField, NumberField } from "../data/fields.ts";
import { type Schema, StringField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { game, isV14 } from "../game/globals.ts";
import { statusEffect } from "../game/status-effects.ts";
import { Document } from "./document.ts";
import { namedFields, typedFields } from "./fields.ts";

export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

function count(): NumberField {
  return new NumberField({ required: true, integer: true, min: 0 });
}

function fieldsOf13(): Schema {
  const change = new SchemaField({
    key: new StringField({ required: true }),
    value: new StringField({ required: true }),
    mode: new NumberField({ initial: 2 }),
    priority: new NumberField(),
  });
  return {
    img: new FilePathField(),
    changes: new ArrayField(change),
    duration: new SchemaField({ seconds: count(), rounds: count(), turns: count() }),
    origin: new StringField({ nullable: true, blank: false, initial: null }),
  };
}

function fieldsOf14(): Schema {
  const units = new StringField({ required: true, initial: "seconds" });
  return {
    img: new FilePathField({ initial: ActiveEffect.DEFAULT_ICON }),
    duration: new SchemaField({ value: count(), units, expired: new BooleanField() }),
    origin: new DocumentUUIDField(),
    showIcon: new NumberField({ required: true, choices: Object.values(SHOW_ICON), initial: SHOW_ICON.CONDITIONAL }),
  };
}

/** Its changes are stored and never applied, and its duration never runs out. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare showIcon?: number;
  declare duration: Partial<Record<"seconds" | "rounds" | "turns" | "value", number | null>> & { expired?: boolean };

  static get DEFAULT_ICON(): string | undefined {
    return isV14() ? "icons/svg/aura.svg" : undefined;
  }

  static override defineSchema(): Schema {
    const { folder: _folder, ownership: _ownership, ...named } = namedFields();
    return {
      ...super.defineSchema(),
      ...named,
      ...typedFields("ActiveEffect", "base"),
      ...(isV14() ? fieldsOf14() : fieldsOf13()),
      description: new HTMLField(),
      disabled: new BooleanField(),
      tint: new StringField({ initial: "#ffffff" }),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
    };
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<ActiveEffect> {
    const { id, name, hud: _hud, statuses = [], ...rest } = deepClone(statusEffect(statusId));
    const data = { showIcon: SHOW_ICON.ALWAYS, ...rest, name: game.i18n.localize(name), statuses: [id, ...statuses] };
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(statusId, data, context);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, context: ModelContext): Promise<ActiveEffect> {
    return new this(data, context);
  }

  get actor(): Document | null {
    return [this.parent, this.parent?.parent].find((holder) => holder?.documentName === "Actor") ?? null;
  }

  get target(): Document | null {
    if (this.parent?.documentName === "Actor") return this.parent;
    return this.transfer ? (this.parent?.parent ?? null) : null;
  }

  get isSuppressed(): boolean {
    return (this.system as { isSuppressed?: boolean }).isSuppressed ?? this.duration.expired ?? false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** A status makes an effect temporary on 13, and does not on 14. */
  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return isV14() ? value !== null : Boolean(seconds ?? (rounds || turns)) || this.statuses.size > 0;
  }
}
