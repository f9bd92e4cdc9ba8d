import { Registry } from "../engine/registry.ts";
import type { Concealment } from "../engine/situation-types.ts";
import type { ProcedureModel } from "../models/procedures.ts";
import type { ConsequenceHandler } from "./consequences/handler.ts";
import type { RequestOrder, RollOrder } from "./posting/orders.ts";

/** How the GM asks for a procedure. The card is the kind of record that has the procedure's id. */
export interface RequestRules<Choices extends object = object> {
  concealments: Concealment[];
  defaultConcealment(hasAttribute: boolean): Concealment;
  /** It can be asked for with no attribute, and so with no reason given. */
  attributeOptional?: boolean;
  details(order: RequestOrder<Choices>): object;
}

/** The part of the Dice So Nice module that we use. */
export interface DiceSoNice {
  addColorset(colorset: object): unknown;
  addDicePreset(preset: object, shape: string): unknown;
  showForRoll(roll: object, user: User.Implementation, synchronize: boolean): Promise<unknown>;
}

export interface ProcedureDice {
  /** Stored messages name this class, so it must keep its name. */
  Roll: new (formula: string) => Roll;
  /** What follows the "d" in a formula. */
  denomination(details: object): string;
  /** Each kind of die, in the order in which a move counts them, with its ink and its body in 3D. */
  colours: Record<string, [foreground: string, background: string]>;
  /** Anything more that Dice So Nice must be told. */
  dress?(dice3d: DiceSoNice): void;
}

/** What posting a card and making a move need to know of a procedure. */
export interface ProcedureSession<Choices extends object = object> extends ProcedureModel {
  dice?: ProcedureDice;
  /** Posts the card for an order. */
  roll?(order: RollOrder<Choices>): Promise<ChatMessage.Implementation>;
  /** Given if someone who is rolled against does not always answer with the attribute of the same name. */
  usualAnswer?(defender: Actor.Implementation, attribute: string | null, isAttack: boolean): string | undefined;
  /** An order needs no actor. */
  rollsForNobody?: boolean;
  request?: RequestRules<Choices>;
  /** For each type of consequence that only its records have. */
  consequenceHandlers?: Record<string, ConsequenceHandler>;
}

export const procedureSessions = new Registry<ProcedureSession>();

export function requestRulesOf(procedure: string): RequestRules {
  const { request } = procedureSessions.get(procedure);
  if (!request) throw new RangeError(`"${procedure}" cannot be asked for.`);
  return request;
}

export function requestableIds(): string[] {
  return procedureSessions.all().flatMap(({ id, request }) => (request ? id : []));
}
