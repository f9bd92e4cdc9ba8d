import type { Sight, Viewer } from "./concealment.ts";
import type { Amounts, Entry } from "./ledger.ts";
import type { Range } from "./limits.ts";
import type { Phrase } from "./phrase.ts";
import type { Seat, Setup, StoredMove } from "./record.ts";
import type { Scene } from "./scene.ts";
import type { Shape } from "./shape.ts";
import type { Choices, Concealment, Kind, ProcedureId, Terms } from "./terms.ts";

/** A move that counted, with its seat's state before it. */
export interface Step<Now = unknown> {
  key: string;
  move: StoredMove;
  before: Now;
  /** Its place among all the record's steps. */
  order: number;
  undone: boolean;
  /** For an undo, the step that it took back. */
  undoes?: Step;
}

/** One seat's moves, each the child of the one before. */
export interface Chain<Now = unknown> {
  head: string;
  length: number;
  now: Now;
  /** The steps that have not been undone. */
  standing: Step<Now>[];
}

/** What the GM has corrected, overruled or revealed. */
export interface Rulings {
  conceal: Concealment;
  revealed: "outcome" | "all" | null;
  difficulty: number | null;
  /** By seat. */
  corrected: Record<number, { rating: number; option: string }>;
  /** By seat. An overruling holds only for the dice that it was made on. */
  overruled: Record<number, { thrown: string; outcome: string }>;
}

/** A record with its moves played out. */
export interface State {
  setup: Setup;
  procedure: Procedure;
  rulings: Chain<Rulings>;
  seats: Chain[];
  steps: Map<string, Step>;
  /** The keys of all stored moves, counted or not. */
  stored: Set<string>;
}

/** A seat as it stands, with the GM's corrections applied. */
export interface Place<K extends Kind = Kind, Now = unknown> {
  state: State;
  index: number;
  seat: Seat;
  terms: Terms[K];
  now: Now;
  rating: number;
  difficulty: number | null;
  /** The GM's choice among the procedure's `correction.options`; blank for none. */
  option: string;
  skipped: boolean;
}

/** A place, and who is looking at it. */
export interface Glance<K extends Kind = Kind, Now = unknown> extends Place<K, Now> {
  viewer: Viewer;
  sight: Sight;
  /** The viewer can read the card and plays this seat, or is a GM. */
  plays: boolean;
  /** The viewer is a GM at a player's seat, whose buttons stand back. */
  proxy: boolean;
}

/** Points that change hands with a move, and change back if it loses or is undone. */
export interface Stake {
  actor: string;
  reason: Entry["reason"];
  amounts: Amounts;
}

/** A move that a button would make. `throws` counts the dice of each kind to roll into `data.dice` first. */
export interface Intent {
  kind: string;
  data?: object;
  throws?: number[];
}

export interface MoveRule<K extends Kind = Kind, Now = unknown, Data = object> {
  shape: Shape<Data>;
  /** Whether the seat is at the stage for it. Every client replays this, so it reads the record alone. */
  open(place: Place<K, Now>): boolean;
  /** Whether this viewer has the right. It decides both the button and the keeper's answer. */
  may(glance: Glance<K, Now>, data?: Data): boolean;
  /** The seat's next state, or null if the rules forbid these particulars. */
  apply(place: Place<K, Now>, data: Data, key: string): Now | null;
  /** Its line in the history, or null if this viewer may not know of it. */
  line(glance: Glance<K, Now>, data: Data, step: Step<Now>): Phrase | null;
  /** Whether making it showed the mover nothing new, so that they may undo it themselves. */
  quiet?(glance: Glance<K, Now>): boolean;
  stake?(place: Place<K, Now>, data: Data, by: string): Stake | null;
}

export interface Awaiting {
  step: Phrase;
  /** It is the GM's to do, whoever plays the seat. */
  gm?: boolean;
}

export interface Option {
  value: string;
  label: Phrase;
}

/** What the shared machinery asks of each kind of record. */
export interface Procedure<K extends Kind = Kind, Now = unknown> {
  terms: Shape<Terms[K]>;
  moves: Record<string, MoveRule<K, Now>>;
  /** What the GM can overrule an outcome to. */
  outcomes: readonly string[];
  /** The scales of a seat's rating and of the number to beat, if the GM can correct them. */
  scales?: { rating: Range; difficulty: Range };
  /** One more thing that the GM can correct. */
  correction?: { label: Phrase; options(place: Place<K, Now>): Option[] };
  /** A hidden one shows outsiders a stub that they can act on. */
  stub?: boolean;
  /** A veiled seat's dice would give its rating away. */
  veilsDice?: boolean;
  start(terms: Terms[K]): Now;
  /** The first move on a seat, from what its roller chose. */
  opening?(place: Place<K, Now>, choices: Choices[ProcedureId]): Intent | null;
  /** The key of the move whose dice now count; blank before any. */
  thrown(place: Place<K, Now>): string;
  outcome(place: Place<K, Now>, viewer: Viewer): string | null;
  /** For ranking a group that has no number to beat. */
  score?(place: Place<K, Now>): number | null;
  awaiting(place: Place<K, Now>): Awaiting | null;
  /** Whether this seat has built on another chain since the step at `order`, so that the step must stand. */
  spentSince?(place: Place<K, Now>, order: number, chain: number): boolean;
  /** Fills the scene, and returns what the kind's own template needs. */
  view(scene: Scene<K, Now>): object | null;
}

/** Lets `Data` be inferred from the shape, and then forgotten. */
export function ruleMaker<K extends Kind, Now>(): <Data>(
  shape: Shape<Data>,
  rule: Omit<MoveRule<K, Now, NoInfer<Data>>, "shape">,
) => MoveRule<K, Now> {
  return (shape, rule) => ({ shape, ...rule }) as MoveRule<K, Now, never> as MoveRule<K, Now>;
}

export const always = (): boolean => true;
export const byPlayer = ({ plays }: Pick<Glance, "plays">): boolean => plays;
export const byGM = ({ viewer }: Pick<Glance, "viewer">): boolean => viewer.gm && viewer.reader;
