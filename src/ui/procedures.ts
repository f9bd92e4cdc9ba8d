import type { LineKind } from "../engine/record/chronicle-line.ts";
import type { Modifier } from "../engine/record/modifier.ts";
import { Registry } from "../engine/registry.ts";
import type { Circumstance, Stakes } from "../engine/situation-types.ts";
import type { Command } from "../engine/text/command.ts";
import type { LinkOption } from "../engine/text/options.ts";
import type { LinkLanguage } from "../engine/text/parse-command.ts";
import { inUse } from "../models/procedures.ts";
import type { RecordDocument } from "../models/records.ts";
import { Setting } from "../models/setting.ts";
import type { Range } from "../rules/checks.ts";
import type { RequestOrder } from "../session/posting/orders.ts";
import type { ProcedureSession } from "../session/procedures.ts";
import type { DialogPart, Opposition, Roller } from "./dialogs/dialog-part.ts";
import { DialogForm } from "./dialogs/form.ts";

/** What a click, a key or a link asks to roll. */
export interface Launch {
  procedure: string;
  actor: Actor.Implementation;
  /** Null is an NPC's fallback, or the attribute that the item names. */
  attribute: string | null;
  /** The item that was clicked, if it is not the attribute. */
  item?: Item.Implementation;
  /** From a link or a command. */
  difficulty?: number | null;
  title?: string;
  /** The situation that a link or a command states, which the roller cannot leave out. */
  circumstances?: Circumstance[];
  stakes?: Stakes;
  /** What only this procedure's links say. */
  choices?: object;
}

/** A click, or "typed" for a command that already says everything. */
export type Cause = Event | "typed" | undefined;

export type RequestPreset<Choices extends object = object> = Partial<RequestOrder<Choices>>;

/** What a procedure that rolls attributes adds to what all of those share. */
export interface AttributeUi<Choices extends object = object> {
  /** Its part of the roll dialog, which goes with its template "dialog". */
  dialogPart(form: DialogForm, roller: Roller, opposition: Opposition): DialogPart<Choices>;
  /** The chance of success that the request dialog shows, before anything that the player may add. */
  chance(roller: Roller, difficulty: number, modifiers: Modifier[]): number;
  /** Given if its numbers have names, by which the number to beat is then chosen. */
  levels?: { name(level: number): string; none(): string };
  /** Beside its heading on a sheet. */
  hint(): string;
  /** The small print on a tile. */
  caption?(rated: { rating: number }): string;
  /** More numbers and tick boxes on an attribute's own sheet, by their keys in `system`. */
  itemFields?: Record<string, Range | "tick">;
}

export interface ItemRow {
  detail: string;
  figure?: string;
  action?: { id: string; label: string };
}

/** Items that a new character chooses. Its words are under `making.picks` and `sheet.new` in the language files. */
export interface ItemPick {
  id: string;
  count: number;
  /** The game that it is for, if only one. */
  procedure?: string;
  fits?(item: Item.Implementation): boolean;
  /** In place of its list's, where that says too much. */
  row?(item: Item.Implementation): ItemRow;
  /** The `system` of one that is written fresh. */
  fresh?: object;
}

export interface ItemList {
  type: Item.SubType;
  row(item: Item.Implementation): ItemRow;
  picks?: ItemPick[];
}

/** An item whose record has ended, and when. Its line in a chronicle is read from that record. */
export interface ChronicleItem {
  item: RecordDocument;
  at: number;
  kind: LineKind;
}

/** A click on an element of a sheet or a panel whose `data-action` has this name. */
export type ActorAction = (actor: Actor.Implementation, target: HTMLElement, event: PointerEvent) => unknown;

/** Something that a GM does by a key, or by a button of the party panel, which passes whom it has ticked. */
export interface GMAction {
  key: string;
  run(ticked?: () => Actor.Implementation[]): Promise<unknown>;
}

/**
 * What the interface needs to know of a procedure. Its templates are in `templates/procedures/<id>/`, and the shared
 * ones draw those with these names: "card", "dialog", "request", "sheet", "sheet-bar", "party-bar" and "party-member".
 */
export interface ProcedureUi<Choices extends object = object> extends ProcedureSession<Choices> {
  templates: string[];
  /** The id of its page in the rules journal. */
  rulesPage?: string;
  /** Opens its dialog, or with `quick` rolls at once. `from` is what was clicked. */
  start?(launch: Launch, quick: boolean, from: Element | null): Promise<unknown>;
  attributeUi?: AttributeUi<Choices>;
  /** Its own fields in the request dialog. */
  requestFields?(form: DialogForm, preset: RequestPreset<Choices>): Pick<RequestOrder<Choices>, "title" | "choices">;
  link?: LinkLanguage & {
    /** Undefined leaves the command to be asked for, or rolled, in the usual way. */
    follow?(command: Command): Promise<unknown> | undefined;
  };
  /** It asks whether a character has a soul and is healthy, rested and fed. */
  usesStates?: boolean;
  /** It activates an Effect's bonus Effects and complications. */
  usesBonuses?: boolean;
  /** It asks for a character's background, what drives them, and their True Love or Pure Spite. */
  usesWords?: boolean;
  gmActions?: Record<string, GMAction>;
  actorActions?: Record<string, ActorAction>;
  /** For its templates "sheet" and "party-member". */
  actorContext?(actor: Actor.Implementation): object;
  chronicleItems?(actor: Actor.Implementation): ChronicleItem[];
  /** The type of item that it brings to a sheet. */
  itemList?: ItemList;
  /** What it adds to a row of gear. */
  gearRow?(gear: Item.OfType<"gear">): Partial<ItemRow>;
  /** Settings with choices, which the welcome window offers. */
  welcomeSettings?: Setting<number>[];
  /** The record that one of its `messages` shows. */
  recordShownBy?(message: ChatMessage.Implementation): RecordDocument | null;
  /** The content of a type of chat message that it has registered. */
  messages?: Record<string, (message: ChatMessage.Implementation) => Promise<HTMLElement>>;
}

export const procedureUis = new Registry<ProcedureUi>();

export function uisInUse(): ProcedureUi[] {
  return procedureUis.all().filter(({ id }) => inUse(id));
}

export function statesInUse(): boolean {
  return uisInUse().some(({ usesStates }) => usesStates);
}

export function bonusesInUse(): boolean {
  return uisInUse().some(({ usesBonuses }) => usesBonuses);
}

export function attributeUiOf(procedure: string): AttributeUi {
  const { attributeUi } = procedureUis.get(procedure);
  if (!attributeUi) throw new RangeError(`"${procedure}" has no attributes.`);
  return attributeUi;
}

export function linkOptionsOf(procedure: string): LinkOption[] {
  return procedureUis.get(procedure).link?.options ?? [];
}

/** The name under which one of a procedure's templates is a partial. */
export function partialOf(procedure: string, template: string): string {
  return `fourfold.${procedure}.${template}`;
}

/** What a shared template needs to draw this template of each of these procedures that has it. */
export function slotsOf(procedures: ProcedureUi[], template: string, actor?: Actor.Implementation): object[] {
  return procedures
    .filter(({ templates }) => templates.includes(template))
    .map(({ id, actorContext }) => ({ ...(actor && actorContext?.(actor)), partial: partialOf(id, template) }));
}

export function actorActions(): [name: string, action: ActorAction][] {
  return procedureUis.all().flatMap((procedure) => Object.entries(procedure.actorActions ?? {}));
}

export function gmActions(): [name: string, action: GMAction][] {
  return procedureUis.all().flatMap((procedure) => Object.entries(procedure.gmActions ?? {}));
}
