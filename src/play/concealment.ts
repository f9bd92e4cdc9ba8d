import type { Place } from "./procedure.ts";
import type { Seat } from "./record.ts";
import type { Concealment, ProcedureId } from "./terms.ts";

export interface Character {
  uuid: string;
  name: string;
}

/** A user, as one record meets them. */
export interface Viewer {
  id: string;
  gm: boolean;
  /** Foundry shows them this message's content. Being a GM is not enough. */
  reader: boolean;
  /** The message is hidden from its own roller. */
  blind: boolean;
  /** No GM reads the message: it is a player's roll to themselves. */
  alone?: boolean;
  /** The characters whose points they can spend on anyone's card. */
  characters: Character[];
  owns(actor: string): boolean;
  /** How the Test of Grit with this UUID ended, if it has and they may know. Undefined if there is none. */
  trialOutcome(trial: string): string | null | undefined;
}

/** The reader with the fewest rights: what they may see, every reader may. */
export const STRANGER: Viewer = {
  id: "",
  gm: false,
  reader: true,
  blind: false,
  characters: [],
  owns: () => false,
  trialOutcome: () => null,
};

/** What a viewer may know of a seat. */
export interface Sight {
  /** Who sits there. */
  name: boolean;
  /** The attribute, the opponent and what kind of Check it is. */
  reason: boolean;
  rating: boolean;
  /** The number to beat, and all that is worked out from it but the outcome. */
  difficulty: boolean;
  dice: boolean;
  outcome: boolean;
}

export function holds(viewer: Viewer, seat: Seat): boolean {
  return viewer.gm || viewer.id === seat.user || (seat.actor !== null && viewer.owns(seat.actor));
}

export function sightOf({ state, seat, difficulty }: Place, viewer: Viewer): Sight {
  const { conceal, revealed } = state.rulings.now;
  const level = !viewer.reader ? "hidden" : viewer.gm ? "nothing" : conceal;
  const veiled = seat.veiled && revealed !== "all" && !holds(viewer, seat);
  const reason = level === "nothing" || level === "difficulty";
  return {
    name: viewer.reader || revealed !== null,
    reason,
    rating: reason && !veiled,
    difficulty: level === "nothing" || (reason && difficulty === null),
    dice: (reason || level === "reason") && !(veiled && state.procedure.veilsDice),
    outcome: reason || revealed !== null,
  };
}

const ALLOWED = {
  pool: ["nothing", "difficulty", "everything"],
  lots: ["nothing", "difficulty", "reason", "everything"],
  task: ["nothing", "difficulty", "everything"],
  grit: ["nothing"],
} satisfies Record<ProcedureId, Concealment[]>;

const DEFAULT = {
  // The pick turns on the number.
  pool: ["nothing", "nothing"],
  lots: ["reason", "difficulty"],
  task: ["difficulty", "difficulty"],
  grit: ["nothing", "nothing"],
} satisfies Record<ProcedureId, [withoutAttribute: Concealment, withAttribute: Concealment]>;

export function concealmentsFor(procedure: ProcedureId): Concealment[] {
  return ALLOWED[procedure];
}

export function defaultConcealment(procedure: ProcedureId, hasAttribute: boolean): Concealment {
  return DEFAULT[procedure][hasAttribute ? 1 : 0];
}
